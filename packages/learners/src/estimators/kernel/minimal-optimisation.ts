/** LIBSVM's stopping rule, ten times looser: decisions no longer change by then. */
const tolerance = 0.01;

export interface KernelProblem {
  /** For each row, +1 or -1. */
  readonly signs: Int8Array;
  /** For each row, the most that its coefficient may be. Zero leaves the row out. */
  readonly bounds: Float64Array;
  /** The kernel between one row and all of them. It is 1 between a row and itself. */
  kernelRow(row: number): Float32Array;
}

/**
 * Solves a kernel machine's dual by sequential minimal optimisation, choosing each pair by second-order gain
 * (Fan, Chen and Lin, "Working Set Selection Using Second Order Information", 2005). Coefficients carry their row's sign.
 */
export function solveDual({ signs, bounds, kernelRow }: KernelProblem): { coefficients: Float64Array; bias: number } {
  const count = signs.length;
  const coefficients = new Float64Array(count);
  const upper = bounds.map((bound, row) => (signs[row] > 0 ? bound : 0));
  const lower = bounds.map((bound, row) => (signs[row] > 0 ? 0 : -bound));
  const errors = Float64Array.from(signs);
  let rising = upper.findIndex((bound) => bound > 0);
  for (let iteration = 0; ; iteration++) {
    const most = errors[rising];
    const first = kernelRow(rising);
    let [falling, least, bestGain] = [-1, most, 0];
    for (let row = 0; row < count; row++) {
      const gap = most - errors[row];
      if (gap > 0 && coefficients[row] > lower[row]) {
        least = Math.min(least, errors[row]);
        const curvature = 2 - 2 * first[row] + 1e-6;
        if (gap * gap > bestGain * curvature) {
          bestGain = (gap * gap) / curvature;
          falling = row;
        }
      }
    }
    if (most - least < tolerance || iteration > 100 * count) {
      return { coefficients, bias: (most + least) / 2 };
    }
    const second = kernelRow(falling);
    const ideal = (most - errors[falling]) / Math.max(2 - 2 * first[falling], 1e-6);
    const [headroom, legroom] = [upper[rising] - coefficients[rising], coefficients[falling] - lower[falling]];
    const step = Math.min(ideal, headroom, legroom);
    coefficients[rising] = step === headroom ? upper[rising] : coefficients[rising] + step;
    coefficients[falling] = step === legroom ? lower[falling] : coefficients[falling] - step;
    let highest = -Infinity;
    for (let row = 0; row < count; row++) {
      errors[row] -= step * (first[row] - second[row]);
      if (errors[row] > highest && coefficients[row] < upper[row]) {
        highest = errors[row];
        rising = row;
      }
    }
  }
}
