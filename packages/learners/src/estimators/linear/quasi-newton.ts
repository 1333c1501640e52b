import { addScaled, dot } from '../../vectors/dense-layer.js';

const memory = 6;
const maxIterations = 400;
/** Stops when five iterations together gain less than this share of the objective. */
const tolerance = 1e-4;

export interface Objective {
  /** For each variable, a rough inverse of the objective's curvature along it. */
  readonly scales: Float64Array;
  /** The first `lassoCount` variables add their absolute values to the objective. */
  readonly lassoCount: number;
  /** The smooth part's value. Fills `gradient`. */
  evaluate(point: Float64Array, gradient: Float64Array): number;
}

interface Correction {
  readonly move: Float64Array;
  readonly change: Float64Array;
  readonly curvature: number;
}

/** The steepest slope once the absolute values count, which is zero where they pin a variable to zero. */
function slopeAt(point: Float64Array, gradient: Float64Array, lassoCount: number): Float64Array {
  const slope = lassoCount > 0 ? gradient.slice() : gradient;
  for (let index = 0; index < lassoCount; index++) {
    slope[index] += point[index] === 0 ? -Math.max(-1, Math.min(1, gradient[index])) : Math.sign(point[index]);
  }
  return slope;
}

function scaledSquare(vector: Float64Array, scales: Float64Array): number {
  let total = 0;
  for (let index = 0; index < vector.length; index++) {
    total += vector[index] * vector[index] * scales[index];
  }
  return total;
}

/** The two-loop recursion: the inverse Hessian's estimate times the slope, which is a step uphill. */
function newtonStep(slope: Float64Array, history: readonly Correction[], scales: Float64Array): Float64Array {
  const step = slope.slice();
  const shares = history.map(({ move, change, curvature }) => {
    const share = dot(move, step) / curvature;
    addScaled(step, change, -share);
    return share;
  });
  const [latest] = history;
  const stretch = latest ? latest.curvature / scaledSquare(latest.change, scales) : scaledSquare(slope, scales) ** -0.5;
  for (let index = 0; index < step.length; index++) {
    step[index] *= stretch * scales[index];
  }
  for (let age = history.length - 1; age >= 0; age--) {
    addScaled(step, history[age].move, shares[age] - dot(history[age].change, step) / history[age].curvature);
  }
  return step;
}

/**
 * Minimises a convex function by L-BFGS, and one with an L1 term by its orthant-wise form
 * (Andrew and Gao, "Scalable Training of L1-Regularized Log-Linear Models", 2007).
 */
export function minimise(
  { scales, lassoCount, evaluate }: Objective,
  onProgress: (done: number) => void,
): Float64Array {
  const size = scales.length;
  let [point, gradient] = [new Float64Array(size), new Float64Array(size)];
  const values = [evaluate(point, gradient)];
  const history: Correction[] = [];
  while (values.length <= maxIterations && !(values[5] - values[0] < tolerance * values[0])) {
    const slope = slopeAt(point, gradient, lassoCount);
    if (dot(slope, slope) < 1e-12) {
      break;
    }
    const step = newtonStep(slope, history, scales);
    const [next, nextGradient] = [new Float64Array(size), new Float64Array(size)];
    let value = Infinity;
    for (let length = 1; !(value < values[0]); length /= 2) {
      if (length < 1e-9) {
        return point;
      }
      next.set(point);
      addScaled(next, step, -length);
      let lasso = 0;
      for (let index = 0; index < lassoCount; index++) {
        // A variable stops at zero, and leaves zero only downhill.
        next[index] = next[index] * (point[index] || -slope[index]) > 0 ? next[index] : 0;
        lasso += Math.abs(next[index]);
      }
      value = evaluate(next, nextGradient) + lasso;
    }
    addScaled(point, next, -1);
    addScaled(gradient, nextGradient, -1);
    const curvature = dot(point, gradient);
    if (curvature > 0) {
      history.unshift({ move: point, change: gradient, curvature });
      history.splice(memory);
    }
    [point, gradient] = [next, nextGradient];
    onProgress(values.unshift(value) / (maxIterations + 1));
  }
  return point;
}
