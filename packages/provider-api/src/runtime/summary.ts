import quickselect from 'quickselect';
import type { Aggregation, Observation } from '../metric.js';

/** All that is needed to aggregate one series exactly: a count and a sum, and every value or subject where needed. */
export type Tally = [count: number, sum: number, values?: number[], subjects?: string[]];

/** Tallies by series key. Summaries of threads merge into a day's, and those of days into any range's. */
export type Summary = Record<string, Tally>;

/** Adds `part` to `total`. With a scope, it keeps only what counts there, and drops the `#only` mark. */
export function mergeSummary(total: Summary, part: Summary, scope?: Observation['only']): void {
  for (const storedKey in part) {
    const mark = scope ? storedKey.indexOf('#') : -1;
    if (mark >= 0 && storedKey.slice(mark + 1) !== scope) {
      continue;
    }
    // By index, since taking an array apart is slow in so hot a loop.
    const { 0: count, 1: sum, 2: values, 3: subjects } = part[storedKey];
    const tally = (total[mark < 0 ? storedKey : storedKey.slice(0, mark)] ??= [0, 0]);
    tally[0] += count;
    tally[1] += sum;
    if (values) {
      append((tally[2] ??= []), values);
    }
    if (subjects) {
      append((tally[3] ??= []), subjects);
    }
  }
}

/** Without a prototype, since a series may be called `constructor`. */
export function emptySummary(): Summary {
  return Object.create(null) as Summary;
}

export function aggregate(aggregation: Aggregation, [count, sum, values = [], subjects = []]: Tally): number {
  switch (aggregation) {
    case 'count':
      return count;
    case 'sum':
      return sum;
    case 'mean':
      return sum / count;
    case 'median':
      return percentile(values, 0.5);
    case 'p90':
      return percentile(values, 0.9);
    case 'distinct':
      return new Set(subjects).size;
    case 'concentration':
      return fewestWithHalf(subjects);
  }
}

// Spreading into push overflows the stack on a long list.
function append<Item>(list: Item[], items: readonly Item[]): void {
  for (const item of items) {
    list.push(item);
  }
}

function percentile(values: readonly number[], fraction: number): number {
  const position = (values.length - 1) * fraction;
  const rank = Math.floor(position);
  // Sorting all values would be half the cost of a long range.
  const ranked = [...values];
  if (ranked.length > 1) {
    quickselect(ranked, rank);
  }
  const next = rank < position ? ranked.slice(rank + 1).reduce((a, b) => Math.min(a, b)) : ranked[rank];
  return ranked[rank] + (next - ranked[rank]) * (position - rank);
}

function fewestWithHalf(subjects: readonly string[]): number {
  const counts = new Map<string, number>();
  for (const subject of subjects) {
    counts.set(subject, (counts.get(subject) ?? 0) + 1);
  }
  let covered = 0;
  return 1 + [...counts.values()].sort((a, b) => b - a).findIndex((count) => (covered += count) * 2 >= subjects.length);
}
