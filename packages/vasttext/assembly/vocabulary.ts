/* Look-ups in the perfect hash of src/features/vocabulary.ts, in AssemblyScript. Trained models depend on them. */

/** Spreads any number evenly over 0 up to but not including `size`. */
export function bucketFor(hash: u32, size: u32): u32 {
  return <u32>((<u64>(((hash ^ (hash >>> 16)) * 0x85ebca6b) >>> 1) * size) >> 31);
}

/** The row that a pilot sends a hash to. */
export function rowFor(hash: u32, pilot: u32, size: u32): u32 {
  return inline.always(bucketFor((hash * 0x2c1b3c6d) ^ (pilot * 0x297a2d39), size));
}

/** Replaces hashes by their rows, and gives how many are left. Unknown ones become -1 if `keep` is 1, and go if it is 0. */
export function findRows(
  keys: usize,
  size: u32,
  pilots: usize,
  buckets: u32,
  items: usize,
  count: usize,
  keep: u32,
): usize {
  let target = items;
  for (let at = items; at < items + count * 4; at += 4) {
    const hash = load<u32>(at);
    const row = inline.always(rowFor(hash, load<u16>(pilots + inline.always(bucketFor(hash, buckets)) * 2), size));
    const known = <u32>(load<u32>(keys + row * 4) === hash);
    store<u32>(target, row | (known - 1));
    target += (known | keep) * 4;
  }
  return (target - items) / 4;
}
