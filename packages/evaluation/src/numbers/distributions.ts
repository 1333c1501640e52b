/** The chance that a standard normal variable exceeds `z`, to about seven significant digits even far into the tail. */
export function normalTail(z: number): number {
  const size = Math.abs(z);
  let tail: number;
  if (size < 3) {
    let [term, series] = [size, size];
    for (let odd = 3; term > 1e-13; odd += 2) {
      series += term *= (size * size) / odd;
    }
    tail = 0.5 - normalDensity(size) * series;
  } else {
    // Laplace's continued fraction.
    let fraction = size;
    for (let depth = 30; depth > 0; depth--) {
      fraction = size + depth / fraction;
    }
    tail = normalDensity(size) / fraction;
  }
  return z < 0 ? 1 - tail : tail;
}

export function normalDensity(z: number): number {
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

/** The chance that a chi-squared variable exceeds `statistic`, by the finite series for whole degrees of freedom. */
export function chiSquaredTail(statistic: number, degrees: number): number {
  const root = Math.sqrt(statistic);
  const odd = degrees % 2 === 1;
  let tail = odd ? 2 * normalTail(root) : 0;
  let term = odd ? 2 * normalDensity(root) * root : Math.exp(-statistic / 2);
  for (let reached = odd ? 3 : 2; reached <= degrees; reached += 2) {
    tail += term;
    term *= statistic / reached;
  }
  return Math.min(1, tail);
}

/** The chance of at most `heads` in `tosses` of a fair coin. */
export function fairCoinTail(heads: number, tosses: number): number {
  let [tail, logChance] = [0, -tosses * Math.LN2];
  for (let count = 0; count <= heads; count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - count) / (count + 1));
  }
  return tail;
}
