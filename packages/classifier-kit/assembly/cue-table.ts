/*
 * The cues of several models in one table, in AssemblyScript. The index is open-addressed: a slot holds a cue and the
 * offset of its row, and a free slot two zeros. A row has a signed byte for each output, and the first row is all zero.
 */
import { poolWeights } from './pooling';

const slotBytes = 8;

function firstSlot(cue: u32, slots: u32): u32 {
  return <u32>((<u64>(cue * 0x9e3779b1) * slots) >> 32);
}

/** The slot that holds a cue, or else the free one where it belongs. `slots` is a power of two. */
function slotOf(index: usize, slots: u32, cue: u32): usize {
  let slot = firstSlot(cue, slots);
  for (let held = load<u32>(index + slot * slotBytes); min(held, held ^ cue) !== 0;) {
    slot = (slot + 1) & (slots - 1);
    held = load<u32>(index + slot * slotBytes);
  }
  return index + slot * slotBytes;
}

/** Adds one model's weights to the columns from `columns` on, and gives the number of rows now in use. */
export function addWeights(
  index: usize,
  slots: u32,
  columns: usize,
  width: u32,
  used: u32,
  cues: usize,
  count: u32,
  weights: usize,
  outputs: u32,
): u32 {
  for (const end = cues + count * 4; cues < end; cues += 4, weights += outputs) {
    const cue = load<u32>(cues);
    if (cue === 0) {
      continue;
    }
    const slot = inline.always(slotOf(index, slots, cue));
    if (load<u32>(slot) === 0) {
      store<u32>(slot, cue);
      store<u32>(slot, used++ * width, 4);
    }
    // A vocabulary's spare rows repeat a cue with weights of zero, which must not replace its own.
    const row = columns + load<u32>(slot, 4);
    for (let output: u32 = 0; output < outputs; output++) {
      store<i8>(row + output, load<i8>(row + output) | load<i8>(weights + output));
    }
  }
  return used;
}

/** Pools a text for the first `outputs` columns. It overwrites the cues, and uses `weights` as scratch space. */
export function weighCues(
  index: usize,
  slots: u32,
  rows: usize,
  outputs: u32,
  cues: usize,
  tokens: i32,
  weights: usize,
  sums: usize,
  peaks: usize,
  peakTokens: usize,
): void {
  const end = cues + (tokens * 3 + 1) * 4;
  // Searching branches on what it loads. This pass does not, so its cache misses overlap and the search has none.
  for (let at = cues; at < end; at += 4) {
    store<u32>(weights, load<u32>(index + firstSlot(load<u32>(at), slots) * slotBytes));
  }
  for (let at = cues; at < end; at += 4) {
    store<u32>(at, load<u32>(inline.always(slotOf(index, slots, load<u32>(at))), 4));
  }
  for (let column: u32 = 0; column < outputs; column += 4) {
    for (let at = cues, target = weights; at < end; at += 4, target += 16) {
      const bytes = v128.load8x8_s(rows + column + load<u32>(at));
      v128.store(target, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(bytes)));
    }
    poolWeights(weights, tokens, sums + column * 4, peaks + column * 4, peakTokens + column * 4);
  }
}
