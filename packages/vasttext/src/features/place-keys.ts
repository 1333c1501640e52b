import { networkKernel } from '../kernel/kernel.js';

/** A vocabulary as it is saved. */
export type VocabularyArrays = { readonly keys: Int32Array; readonly pilots: Uint16Array };

const keysPerBucket = 3;

/** Finds a pilot for each bucket, the fullest first. Gives undefined in the rare case that some bucket has none. */
export function placeKeys(hashes: Int32Array, size: number): VocabularyArrays | undefined {
  const { bucketFor, rowFor } = networkKernel.start({}).kernel;
  const pilots = new Uint16Array(Math.ceil(size / keysPerBucket));
  const first = new Int32Array(pilots.length).fill(-1);
  const next = new Int32Array(hashes.length);
  const lengths = new Int32Array(pilots.length);
  let longest = 0;
  hashes.forEach((hash, index) => {
    const bucket = bucketFor(hash, pilots.length);
    next[index] = first[bucket];
    first[bucket] = index;
    longest = Math.max(longest, ++lengths[bucket]);
  });

  // A free row holds a key that lives in another row, so that nothing can match it.
  const keys = new Int32Array(size).fill(hashes[0] ?? 0);
  const taken = new Uint8Array(size);
  const claim = (index: number, pilot: number): boolean => {
    const row = rowFor(hashes[index], pilot, size);
    if (taken[row]) {
      return false;
    }
    taken[row] = 1;
    if (next[index] !== -1 && !claim(next[index], pilot)) {
      taken[row] = 0;
      return false;
    }
    keys[row] = hashes[index];
    return true;
  };
  for (let length = longest; length > 0; length--) {
    for (let bucket = lengths.indexOf(length); bucket !== -1; bucket = lengths.indexOf(length, bucket + 1)) {
      while (!claim(first[bucket], pilots[bucket])) {
        if (++pilots[bucket] > 0xffff) {
          return undefined;
        }
      }
    }
  }
  return { keys, pilots };
}
