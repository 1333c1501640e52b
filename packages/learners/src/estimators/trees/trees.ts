import type { SparseVector } from '../../vectors/sparse-vector.js';

/** Stands in `columns` for a node that does not split. */
export const leafMark = -1;

/** The nodes of some trees. A link is where a leaf's values start, or a split's left child, whose sibling follows it. */
export type Trees = Record<'roots' | 'columns' | 'links', Int32Array> & Record<'thresholds' | 'leaves', Float32Array>;

/** Gives the function from a vector to where its leaf's values start, for each tree. The next call overwrites the result. */
export function leafFinder(trees: Trees, width: number): (vector: SparseVector) => Int32Array {
  const { roots, columns, thresholds, links } = trees;
  const dense = new Float32Array(width);
  const reached = new Int32Array(roots.length);
  return (vector) => {
    vector.columns.forEach((column, entry) => (dense[column] = vector.values[entry]));
    for (let tree = 0; tree < roots.length; tree++) {
      let node = roots[tree];
      while (columns[node] !== leafMark) {
        node = links[node] + (dense[columns[node]] > thresholds[node] ? 1 : 0);
      }
      reached[tree] = links[node];
    }
    vector.columns.forEach((column) => (dense[column] = 0));
    return reached;
  };
}
