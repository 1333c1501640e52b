import type { Random } from '@threadsense/evaluation';
import type { SparseVector } from '../vectors/sparse-vector.js';
import { classOfOutput, probabilitiesOf } from './outputs.js';
import type { Dataset } from '../vectors/dataset.js';

/** For classes too small to spare a row. It makes a margin of 1 about 88% sure. */
const usualScale = 2;

/**
 * The factor that turns a support vector machine's margins into calibrated logits. One factor never changes a decision.
 * Margins on training rows are too sure, so it is fitted on a fifth of each class with a machine trained on the rest.
 * @param fitOn Trains on some rows, by index, and returns the function from a vector to its margins.
 */
export function marginScale(
  { rows, classes, classCount, weights }: Dataset,
  random: Random,
  fitOn: (members: number[]) => (vector: SparseVector) => Float64Array,
): number {
  const seen = new Int32Array(classCount);
  const [held, kept]: number[][] = [[], []];
  for (const row of random.shuffle([...rows.keys()])) {
    (++seen[classes[row]] % 5 === 0 ? held : kept).push(row);
  }
  if (held.length < 10) {
    return usualScale;
  }
  const marginsOf = fitOn(kept);
  const margins = held.map((row) => marginsOf(rows[row]));
  // Platt's softened targets keep the factor finite when every held-out row is right.
  const doubt = 1 / (held.length + 2);
  const slope = (scale: number): number =>
    held.reduce((total, row, place) => {
      const probabilities = probabilitiesOf(margins[place].map((margin) => margin * scale));
      return margins[place].reduce((sum, margin, output) => {
        const kind = classOfOutput(output, classCount);
        const target = kind === classes[row] ? 1 - doubt : doubt / (classCount - 1);
        return sum + weights[row] * margin * (probabilities[kind] - target);
      }, total);
    }, 0);
  let [low, high] = [0.05, 50];
  while (high / low > 1.02) {
    const middle = Math.sqrt(low * high);
    [low, high] = slope(middle) > 0 ? [low, middle] : [middle, high];
  }
  return low;
}
