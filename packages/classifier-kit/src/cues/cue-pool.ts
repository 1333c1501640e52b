import { cueKernel } from '../cue-kernel.js';
import { cuesPerToken } from './cue-hashes.js';

/** How the weights of a text's cues become one number. */
export interface Pooling {
  /** What the sum of all weights is multiplied by, in a text of about twenty tokens. */
  readonly sumWeight: number;
  /** How fast that factor falls as the text grows: 0 for a plain sum, 1 for a mean. */
  readonly lengthPower: number;
  /** A text counts as so many tokens longer, 1 by default. More keeps the few words of a remark from weighing too much. */
  readonly addedLength?: number;
  /** What the strongest token is multiplied by. It does not fade with length, so one insult marks a long message. */
  readonly peakWeight: number;
}

/** A cue model reads no further into a text. */
export const mostTokens = 2 ** 20;
export const mostPlaces = mostTokens * cuesPerToken + 1;

const usualLength = 20;

/** What the sum of a text's weights is multiplied by. */
export function sumFactorOf({ sumWeight, lengthPower, addedLength = 1 }: Pooling, tokenCount: number): number {
  return sumWeight * ((Math.min(tokenCount, mostTokens) + addedLength) / usualLength) ** -lengthPower;
}

/** The buffers that the kernel pools in. It works on four outputs at a time. */
export function poolingLayout(
  outputs: number,
): Record<'weights' | 'sums' | 'peaks' | 'peakTokens', readonly [Float32ArrayConstructor, number]> {
  const result = [Float32Array, outputs] as const;
  return { weights: [Float32Array, mostPlaces * 4], sums: result, peaks: result, peakTokens: result };
}

let shared: ReturnType<typeof cueKernel.start<ReturnType<typeof poolingLayout>>> | undefined;

/** Pools one output of one text at a time, and tells what each cue counted for: what training and explaining need. */
export class CuePool {
  private sumFactor = 0;
  /** The strongest token in the latest `pool`, or -1 if none was above zero. */
  private peakToken = -1;

  constructor(private readonly pooling: Pooling) {}

  /** @param cueWeights The weight at each of the text's places, as `cuesOf` lays them out. */
  pool(cueWeights: Float32Array, tokenCount: number): number {
    const { kernel, buffers } = (shared ??= cueKernel.start(poolingLayout(1)));
    const { weights, sums, peaks, peakTokens } = buffers;
    const tokens = Math.min(tokenCount, mostTokens);
    for (let place = 0; place <= tokens * cuesPerToken; place++) {
      weights[place * 4] = cueWeights[place];
    }
    kernel.poolWeights(weights.byteOffset, tokens, sums.byteOffset, peaks.byteOffset, peakTokens.byteOffset);
    this.sumFactor = sumFactorOf(this.pooling, tokenCount);
    this.peakToken = peakTokens[0];
    return sums[0] * this.sumFactor + peaks[0] * this.pooling.peakWeight;
  }

  /** After `pool`: what the weight at a place was multiplied by. */
  factorAt(place: number): number {
    const first = this.peakToken * cuesPerToken;
    const inPeak = first >= 0 && place >= first && place <= first + cuesPerToken;
    return inPeak ? this.sumFactor + this.pooling.peakWeight : this.sumFactor;
  }
}
