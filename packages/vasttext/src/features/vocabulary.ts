import { networkKernel } from '../kernel/kernel.js';
import { placeKeys, type VocabularyArrays } from './place-keys.js';

/** Spare rows keep the search for the last buckets' pilots short. */
const rowsPerKey = 1.03;
/** Hashes go to the kernel this many at a time, so that its memory never has to grow. */
const hashesAtOnce = 4096;

/**
 * Gives each known feature hash a row of its own. It is a perfect hash (Pibiri and Trani's PTHash): a hash picks a bucket,
 * and the bucket's pilot sends it to its row. So a look-up has no loop and no branch, and a feature takes under five bytes.
 */
export class Vocabulary {
  /** The number of rows. A few in a hundred belong to no feature. */
  readonly size: number;
  /** Views of the kernel's memory. */
  readonly arrays: VocabularyArrays;
  private readonly staged: Int32Array;
  private readonly findRows: (count: number, keep: number) => number;

  constructor({ keys, pilots }: VocabularyArrays) {
    const [size, buckets] = [keys.length, pilots.length];
    const { kernel, buffers } = networkKernel.start({
      staged: [Int32Array, hashesAtOnce],
      pilots: [Uint16Array, buckets],
      keys: [Int32Array, size],
    });
    const [stagedAt, pilotsAt, keysAt] = [buffers.staged, buffers.pilots, buffers.keys].map((view) => view.byteOffset);
    this.size = size;
    this.staged = buffers.staged;
    this.arrays = { keys: buffers.keys, pilots: buffers.pilots };
    this.arrays.keys.set(keys);
    this.arrays.pilots.set(pilots);
    this.findRows = (count, keep) => kernel.findRows(keysAt, size, pilotsAt, buckets, stagedAt, count, keep);
  }

  /** Makes the vocabulary of distinct hashes. */
  static of(hashes: Int32Array): Vocabulary {
    let size = Math.ceil(hashes.length * rowsPerKey) + 8;
    let arrays;
    while (!(arrays = placeKeys(hashes, size))) {
      size = Math.ceil(size * rowsPerKey);
    }
    return new Vocabulary(arrays);
  }

  /** The row of a feature, or -1 if it is unknown. */
  rowOf(hash: number): number {
    this.staged[0] = hash;
    this.findRows(1, 1);
    return this.staged[0];
  }

  /**
   * Replaces the hashes from `start` up to `end` by their rows, and leaves out the unknown ones. It writes from `target`,
   * no later than `start`, and gives where it ended.
   * @param keepUnknown Writes -1 for an unknown hash, so that every row keeps its hash's place.
   */
  translateRange(items: Int32Array, start: number, end: number, target: number, keepUnknown = false): number {
    for (let from = start; from < end; from += hashesAtOnce) {
      const count = Math.min(hashesAtOnce, end - from);
      this.staged.set(items.subarray(from, from + count));
      const found = this.findRows(count, Number(keepUnknown));
      items.set(this.staged.subarray(0, found), target);
      target += found;
    }
    return target;
  }
}
