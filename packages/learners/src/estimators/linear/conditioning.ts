import { sum } from '@threadsense/evaluation';
import type { Dataset } from '../../vectors/dataset.js';
import { denseVector, squaredLength, type SparseVector } from '../../vectors/sparse-vector.js';

/** A change of variables that leaves a logistic regression's optimum alone and cuts the steps to it to about a third. */
export interface Conditioning {
  /** Zero, as seen from the mean row. Measuring rows from their mean parts the biases from the frequent words' weights. */
  readonly origin: SparseVector;
  /** For each column's weights, and last for the biases, a rough inverse of the objective's curvature. */
  readonly scales: Float64Array;
}

export function conditioningOf({ rows, weights, width }: Dataset, cost: number): Conditioning {
  // A high cost or a long row is fitted almost surely, where the cross-entropy is flat, so neither adds to the curvature.
  const curvatures = rows.map(
    (vector, row) => (Math.min(cost / 100, 0.03) * weights[row]) / Math.max(1, squaredLength(vector)),
  );
  const total = sum(curvatures);
  const [means, squares] = [new Float64Array(width), new Float64Array(width)];
  rows.forEach(({ columns, values }, row) => {
    for (let entry = 0; entry < columns.length; entry++) {
      means[columns[entry]] += (curvatures[row] * values[entry]) / total;
      squares[columns[entry]] += curvatures[row] * values[entry] * values[entry];
    }
  });
  const scales = new Float64Array(width + 1).fill(1 / total);
  means.forEach((mean, column) => (scales[column] = 1 / (1 + Math.max(0, squares[column] - total * mean * mean))));
  return { origin: denseVector(means.map((mean) => -mean)), scales };
}
