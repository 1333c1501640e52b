import type { Random } from '@threadsense/evaluation';
import type { Dataset } from './dataset.js';
import { indexNeighbours, neighbourFinder } from './neighbours.js';
import { valueAt, type SparseVector } from './sparse-vector.js';

const neighbourCount = 5;

function between(from: SparseVector, to: SparseVector, share: number): SparseVector {
  const columns = Int32Array.from(new Set([...from.columns, ...to.columns])).sort();
  const values = Float32Array.from(columns, (at) => (1 - share) * valueAt(from, at) + share * valueAt(to, at));
  return { columns, values };
}

/**
 * Brings every class up to the largest with points between a member and one of its five nearest fellows
 * (Chawla et al., "SMOTE: Synthetic Minority Over-sampling Technique", 2002).
 */
export function oversample(data: Dataset, random: Random): Dataset {
  const [rows, classes, weights] = [[...data.rows], [...data.classes], [...data.weights]];
  const groups = Array.from({ length: data.classCount }, (): number[] => []);
  data.classes.forEach((kind, row) => groups[kind].push(row));
  const largest = groups.reduce((most, members) => Math.max(most, members.length), 0);
  groups.forEach((members, kind) => {
    const vectors = members.map((row) => rows[row]);
    const nearestTo = neighbourFinder(indexNeighbours(vectors, data.width, data.textWidth), neighbourCount + 1);
    const fellows: number[][] = [];
    for (let size = members.length; size < largest; size++) {
      const origin = random.integer(members.length);
      const near = (fellows[origin] ??= nearestTo(vectors[origin]).filter((other) => other !== origin));
      rows.push(between(vectors[origin], vectors[near[random.integer(near.length)] ?? origin], random.next()));
      classes.push(kind);
      weights.push(weights[members[origin]]);
    }
  });
  return { ...data, rows, classes, weights };
}
