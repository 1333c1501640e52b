import { crc32 } from 'node:zlib';
import { UserError } from '@threadsense/messages';
import type { Classifier, ModelArray, ModelState, Task } from '../contracts/classifier.js';

/*
 * Layout, little-endian: "TSMODEL\n", then three 32-bit numbers (format version, CRC-32 of all that follows it, length
 * of the header), the JSON header, and the arrays. Each array starts on a multiple of 16 bytes, so it is used in place.
 */
const magic = 'TSMODEL\n';
const formatVersion = 1;
const [versionAt, checksumAt, headerLengthAt, headerAt] = [8, 12, 16, 20];
const alignment = 16;

const arrayTypes = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

/** Whatever the maker of a model wants to keep with it. It must survive JSON. */
export type ModelMetadata = Readonly<Record<string, unknown>>;

/** An opened model file, from which the learner that it names makes a classifier. */
export interface ModelFile extends Task, ModelState {
  readonly learner: string;
  readonly metadata: ModelMetadata;
  /** Eight hexadecimal digits. */
  readonly checksum: string;
}

interface Header extends Omit<ModelFile, 'arrays' | 'checksum'> {
  readonly arrays: readonly { name: string; type: keyof typeof arrayTypes; length: number }[];
}

const aligned = (offset: number): number => Math.ceil(offset / alignment) * alignment;

/** The bytes of a model file. The same model always gives the same bytes. */
export function encodeModel(classifier: Omit<Classifier, 'score'>, metadata: ModelMetadata = {}): Uint8Array {
  const { learner, labels, multiLabel, featureNames } = classifier;
  const { parameters, arrays } = classifier.state();
  const listing = Object.entries(arrays).map(([name, array]) => {
    if (array[Symbol.toStringTag].startsWith('Float') && array.includes(NaN)) {
      throw new UserError(`Training diverged: "${name}" holds NaN. Lower the learning rate.`);
    }
    return { name, type: array[Symbol.toStringTag], length: array.length };
  });
  const header: Header = { learner, labels, multiLabel, featureNames, parameters, metadata, arrays: listing };
  const json = Buffer.from(JSON.stringify(header));
  const start = Buffer.concat([Buffer.alloc(headerAt), json], aligned(headerAt + json.length));
  const bytes = Buffer.concat([start, ...Object.values(arrays).map(paddedBytes)]);
  bytes.write(magic);
  bytes.writeUInt32LE(formatVersion, versionAt);
  bytes.writeUInt32LE(json.length, headerLengthAt);
  bytes.writeUInt32LE(crc32(bytes.subarray(headerLengthAt)), checksumAt);
  return bytes;
}

function paddedBytes({ buffer, byteOffset, byteLength }: ModelArray): Buffer {
  return Buffer.concat([new Uint8Array(buffer, byteOffset, byteLength)], aligned(byteLength));
}

/** Opens the bytes of a model file. Its arrays are views of those bytes. `name` is for error messages. */
export function decodeModel(source: Uint8Array, name = 'The model'): ModelFile {
  const { buffer, byteOffset, byteLength } = source.byteOffset % 8 === 0 ? source : new Uint8Array(source);
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  if (byteLength < headerAt || bytes.toString('latin1', 0, magic.length) !== magic) {
    throw new UserError(`${name} is not a Threadsense model file.`);
  }
  const version = bytes.readUInt32LE(versionAt);
  if (version > formatVersion) {
    throw new UserError(`${name} has format ${version}, and this Threadsense reads up to ${formatVersion}. Upgrade.`);
  }
  const checksum = bytes.readUInt32LE(checksumAt);
  if (checksum !== crc32(bytes.subarray(headerLengthAt))) {
    throw new UserError(`${name} is damaged or incomplete: its checksum does not match.`);
  }
  let offset = headerAt + bytes.readUInt32LE(headerLengthAt);
  const header = JSON.parse(bytes.toString('utf8', headerAt, offset)) as Header;
  const arrays = header.arrays.map(({ name, type, length }) => {
    const array = new arrayTypes[type](buffer as ArrayBuffer, byteOffset + aligned(offset), length);
    offset = aligned(offset) + array.byteLength;
    return [name, array] as const;
  });
  return { ...header, arrays: Object.fromEntries(arrays), checksum: checksum.toString(16).padStart(8, '0') };
}
