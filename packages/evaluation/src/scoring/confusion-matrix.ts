import { requireSameLength } from '../numbers/statistics.js';

/** `counts[i][j]` examples of `labels[i]` were predicted as `labels[j]`. */
export interface ConfusionMatrix {
  readonly labels: readonly string[];
  readonly counts: readonly (readonly number[])[];
}

/** Counts each pair of true and predicted label. Labels that occur but are not in `labels` follow them, sorted. */
export function confusionMatrix(
  truth: readonly string[],
  predictions: readonly string[],
  labels: readonly string[] = [],
): ConfusionMatrix {
  requireSameLength(truth, predictions);
  const all = [...new Set([...labels, ...[...new Set([...truth, ...predictions])].sort()])];
  const places = new Map(all.map((label, index) => [label, index]));
  const counts = all.map(() => all.map(() => 0));
  truth.forEach((label, index) => counts[places.get(label) as number][places.get(predictions[index]) as number]++);
  return { labels: all, counts };
}
