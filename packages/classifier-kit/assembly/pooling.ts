/**
 * Pools a text's cues for four outputs at once, in AssemblyScript. `weights` has a vector of floats for each place, as
 * `cuesOf` lays them out. A token's strength is that of its own cues and of the pairs on both sides. It writes three
 * vectors: the sums, the strongest tokens' strengths if above zero, and those tokens' numbers or -1.
 */
export function poolWeights(weights: usize, tokens: i32, sums: usize, peaks: usize, peakTokens: usize): void {
  let before = v128.load(weights);
  let sum = before;
  let peak = f32x4.splat(0);
  let peakToken = f32x4.splat(-1);
  for (let token = 0; token < tokens; token++, weights += 48) {
    const after = v128.load(weights, 48);
    const own = f32x4.add(f32x4.add(v128.load(weights, 16), v128.load(weights, 32)), after);
    const strength = f32x4.add(own, before);
    sum = f32x4.add(sum, own);
    peakToken = v128.bitselect(f32x4.splat(<f32>token), peakToken, f32x4.gt(strength, peak));
    peak = f32x4.pmax(peak, strength);
    before = after;
  }
  v128.store(sums, sum);
  v128.store(peaks, peak);
  v128.store(peakTokens, peakToken);
}
