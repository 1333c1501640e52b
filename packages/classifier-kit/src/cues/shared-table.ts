import type { Tokens } from '@threadsense/text-normalisation';
import { cueKernel } from '../cue-kernel.js';
import { cuesOf, cuesPerToken } from './cue-hashes.js';
import { mostPlaces, mostTokens, poolingLayout } from './cue-pool.js';

/** Room for all the shipped models, and a few more. */
const [usualWidth, usualSlots] = [32, 2 ** 20];
/** A fuller index makes the search for an unknown cue long. */
const highestLoad = 0.75;

let newest: SharedTable | undefined;

/** The weights of several cue models side by side, so that one look-up of a text's cues serves them all. */
export class SharedTable {
  /** After `weigh`, for each column: the sum of the text's weights, and its strongest token. */
  readonly sums: Float32Array;
  readonly peaks: Float32Array;
  private readonly add: (keys: Int32Array, table: Int8Array, outputs: number) => number;
  private readonly pool: (tokens: Tokens) => void;
  private columns = 0;
  private rows = 1;
  private latest?: Tokens;

  private constructor(
    private readonly width: number,
    private readonly slots: number,
  ) {
    const { kernel, buffers } = cueKernel.start({
      ...poolingLayout(width),
      index: [Int32Array, slots * 2],
      rows: [Int8Array, slots * width],
      cues: [Int32Array, Math.max(slots, mostPlaces)],
      added: [Int8Array, slots * width],
    });
    const [index, rows, cues, added, weights, sums, peaks, peakTokens] = (
      ['index', 'rows', 'cues', 'added', 'weights', 'sums', 'peaks', 'peakTokens'] as const
    ).map((name) => buffers[name].byteOffset);
    this.sums = buffers.sums;
    this.peaks = buffers.peaks;
    this.add = (keys, table, outputs) => {
      buffers.cues.set(keys);
      buffers.added.set(table);
      return kernel.addWeights(index, slots, rows + this.columns, width, this.rows, cues, keys.length, added, outputs);
    };
    this.pool = (tokens) => {
      const count = Math.min(tokens.count, mostTokens);
      buffers.cues.set(cuesOf(tokens).subarray(0, count * cuesPerToken + 1));
      kernel.weighCues(index, slots, rows, this.columns, cues, count, weights, sums, peaks, peakTokens);
    };
  }

  /**
   * Adds a model to the newest table, or to a new one if that is full. A table is freed with the last of its models.
   * @param weights A row of `outputs` weights for each of `keys`.
   */
  static join(keys: Int32Array, weights: Int8Array, outputs: number): { table: SharedTable; column: number } {
    if (!newest || newest.columns + outputs > newest.width || newest.rows + keys.length > newest.slots * highestLoad) {
      const slots = 2 ** Math.ceil(Math.log2(keys.length / highestLoad));
      newest = new SharedTable(Math.max(usualWidth, outputs), Math.max(usualSlots, slots));
    }
    const column = newest.columns;
    newest.rows = newest.add(keys, weights, outputs);
    newest.columns += outputs;
    newest.latest = undefined;
    return { table: newest, column };
  }

  /** Fills `sums` and `peaks`, unless another model has just asked about the same tokens. */
  weigh(tokens: Tokens): void {
    if (tokens !== this.latest) {
      this.pool(tokens);
      this.latest = tokens;
    }
  }
}
