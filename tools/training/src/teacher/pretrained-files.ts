import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@threadsense/messages';
import { repositoryFolder } from '../core/folders.js';

/** An encoder on the Hugging Face hub. */
export interface Pretrained {
  readonly model: string;
  readonly revision: string;
}

export const sixLayers: Pretrained = {
  model: 'sentence-transformers/all-MiniLM-L6-v2',
  revision: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
};

export const twelveLayers: Pretrained = {
  model: 'sentence-transformers/all-MiniLM-L12-v2',
  revision: 'a50ef00143b4d5391434df20ae11632588ac25be',
};

/** One tensor of a pretrained model. */
export interface Weights {
  readonly shape: number[];
  readonly values: Float32Array;
}

/** A file of a pretrained encoder. It is downloaded once. */
export async function pretrainedFile({ model, revision }: Pretrained, name: string): Promise<Buffer> {
  const folder = join(repositoryFolder, '.cache', model);
  const path = join(folder, name);
  if (!existsSync(path)) {
    const address = `https://huggingface.co/${model}/resolve/${revision}/${name}`;
    const response = await fetch(address).catch(() => undefined);
    if (!response?.ok) {
      throw new UserError(`${address} cannot be downloaded. Save it as ${path}.`);
    }
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.part`, Buffer.from(await response.arrayBuffer()));
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path);
}

/** The 32-bit tensors of a safetensors file: the length of a JSON header, the header, then the values. */
export function readSafetensors(bytes: Buffer): Map<string, Weights> {
  const valuesAt = 8 + Number(bytes.readBigUInt64LE(0));
  const header = JSON.parse(bytes.toString('utf8', 8, valuesAt)) as Record<
    string,
    { dtype?: string; shape: number[]; data_offsets: [number, number] }
  >;
  const tensors = Object.entries(header).filter(([, { dtype }]) => dtype === 'F32');
  return new Map(
    tensors.map(([name, { shape, data_offsets: offsets }]) => {
      const [start, end] = offsets.map((offset) => bytes.byteOffset + valuesAt + offset);
      return [name, { shape, values: new Float32Array(bytes.buffer.slice(start, end)) }];
    }),
  );
}
