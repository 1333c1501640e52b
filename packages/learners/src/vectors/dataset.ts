import type { SparseVector } from './sparse-vector.js';

/** The columns of a vectoriser's output: n-grams first, then numeric features. */
export interface VectorShape {
  readonly width: number;
  readonly textWidth: number;
}

/** Vectors with one class each. There are at least two classes, and every class occurs. */
export interface Dataset extends VectorShape {
  readonly rows: readonly SparseVector[];
  readonly classes: readonly number[];
  readonly classCount: number;
  /** How much each row counts. All are above zero. */
  readonly weights: readonly number[];
}

/** The total weight of each class. */
export function classTotals({
  classes,
  classCount,
  weights,
}: Pick<Dataset, 'classes' | 'classCount' | 'weights'>): number[] {
  const totals = new Array<number>(classCount).fill(0);
  classes.forEach((kind, row) => (totals[kind] += weights[row]));
  return totals;
}
