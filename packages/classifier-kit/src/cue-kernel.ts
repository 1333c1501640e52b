import { readFileSync } from 'node:fs';
import { KernelModule } from '@threadsense/vasttext';

/** The files in assembly/ describe these. */
interface CueFunctions {
  poolWeights(weights: number, tokens: number, sums: number, peaks: number, peakTokens: number): void;
  addWeights(
    index: number,
    slots: number,
    columns: number,
    width: number,
    used: number,
    cues: number,
    count: number,
    weights: number,
    outputs: number,
  ): number;
  weighCues(
    index: number,
    slots: number,
    rows: number,
    outputs: number,
    cues: number,
    tokens: number,
    weights: number,
    sums: number,
    peaks: number,
    peakTokens: number,
  ): void;
}

export const cueKernel = new KernelModule<CueFunctions>(() =>
  readFileSync(new URL('../generated/classifier-kit-kernel.wasm', import.meta.url)),
);
