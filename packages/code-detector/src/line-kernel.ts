import { readFileSync } from 'node:fs';
import { KernelModule, type StartedKernel } from '@threadsense/vasttext';
import { KindIndex } from './detected-kinds.js';

/** The files in assembly/ describe these. */
interface LineFunctions {
  findFeatures(text: number, length: number, paragraphLines: number, echoes: number, rows: number): number;
  pooledFeatures(): number;
  scoreLine(
    table: number,
    steps: number,
    output: number,
    kinds: number,
    rows: number,
    pooled: number,
    count: number,
    scores: number,
  ): void;
}

export const tableRows = 2 ** 16;
export const hiddenWidth = 16;

const layout = {
  rows: [Int32Array, 512],
  scores: [Float64Array, KindIndex.count],
  steps: [Float32Array, hiddenWidth],
  output: [Float32Array, KindIndex.count * (hiddenWidth + 1)],
  // The start of a line says what it is, so what does not fit is not read.
  text: [Uint16Array, 2 ** 15],
  table: [Uint8Array, tableRows * hiddenWidth],
} as const;

export type LineKernel = StartedKernel<LineFunctions, typeof layout>;

const kernelModule = new KernelModule<LineFunctions>(() =>
  readFileSync(new URL('../generated/code-detector-kernel.wasm', import.meta.url)),
);

export function startLineKernel(): LineKernel {
  return kernelModule.start(layout);
}
