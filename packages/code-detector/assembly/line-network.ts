/* The line model's arithmetic, in AssemblyScript. Its hidden layer is 16 wide, so a row of the table is one vector. */

const hidden = memory.data(64, 16);

function addQuarter(at: usize, sums: v128, share: v128): void {
  v128.store(hidden + at, f32x4.add(v128.load(hidden + at), f32x4.mul(f32x4.convert_i32x4_s(sums), share)));
}

/** Weights are stored in steps above and below 128. A line has too few features to overflow 16 bits. */
function addRows(table: usize, rows: usize, start: i32, end: i32, share: f32): void {
  let low = i16x8.splat(<i16>(-128 * (end - start)));
  let high = low;
  for (let index = start; index < end; index++) {
    const row = table + load<u32>(rows + index * 4) * 16;
    low = i16x8.add(low, v128.load8x8_u(row));
    high = i16x8.add(high, v128.load8x8_u(row, 8));
  }
  const shares = f32x4.splat(share);
  addQuarter(0, i32x4.extend_low_i16x8_s(low), shares);
  addQuarter(16, i32x4.extend_high_i16x8_s(low), shares);
  addQuarter(32, i32x4.extend_low_i16x8_s(high), shares);
  addQuarter(48, i32x4.extend_high_i16x8_s(high), shares);
}

/** The first `pooled` rows count by the square root of their number. It writes the probability of each kind. */
export function scoreLine(
  table: usize,
  steps: usize,
  output: usize,
  kinds: i32,
  rows: usize,
  pooled: i32,
  count: i32,
  scores: usize,
): void {
  for (let at: usize = 0; at < 64; at += 16) {
    v128.store(hidden + at, f32x4.splat(0));
  }
  addRows(table, rows, 0, pooled, 1 / sqrt(<f32>max(pooled, 1)));
  addRows(table, rows, pooled, count, 1);
  let total: f64 = 0;
  for (let kind = 0; kind < kinds; kind++, output += 68) {
    let sums = f32x4.splat(0);
    for (let at: usize = 0; at < 64; at += 16) {
      const units = f32x4.mul(f32x4.pmax(v128.load(hidden + at), f32x4.splat(0)), v128.load(steps + at));
      sums = f32x4.add(sums, f32x4.mul(units, v128.load(output + at)));
    }
    const halves = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
    const odds = Math.exp(f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1) + load<f32>(output, 64));
    store<f64>(scores + kind * 8, odds);
    total += odds;
  }
  for (let kind = 0; kind < kinds; kind++) {
    store<f64>(scores + kind * 8, load<f64>(scores + kind * 8) / total);
  }
}
