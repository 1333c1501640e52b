import type { Annotation } from '@threadsense/messages';
import type { Task } from './classifier.js';

/** Keeps the odds of a label that never or always occurs finite. */
const smallestShare = 1e-6;

/** Turns probabilities that assume one set of label shares into those for another, by Bayes's rule. */
export function shiftPriors(
  scores: readonly number[],
  from: readonly number[],
  to: readonly number[],
  multiLabel: boolean,
): number[] {
  const ratio = (wanted: number, assumed: number): number =>
    Math.max(wanted, smallestShare) / Math.max(assumed, smallestShare);
  const masses = scores.map((score, label) => score * ratio(to[label], from[label]));
  const total = masses.reduce((sum, mass) => sum + mass, 0);
  return masses.map(
    (mass, label) => mass / (multiLabel ? mass + (1 - scores[label]) * ratio(1 - to[label], 1 - from[label]) : total),
  );
}

/**
 * The labels that scores lead to. With several labels, those that score above their threshold, 0.5 by default.
 * With one, the label whose score is the largest multiple of its threshold: by default the likeliest.
 */
export function chooseLabels(
  { labels, multiLabel }: Task,
  scores: readonly number[],
  thresholds?: readonly number[],
): string[] {
  if (multiLabel) {
    return labels.filter((_, label) => scores[label] > (thresholds?.[label] ?? 0.5));
  }
  let best = 0;
  for (let label = 1; label < scores.length; label++) {
    if (scores[label] * (thresholds?.[best] ?? 1) > scores[best] * (thresholds?.[label] ?? 1)) {
      best = label;
    }
  }
  return [labels[best]];
}

/** The chosen labels together with every label's score. */
export function decide(task: Task, scores: readonly number[], thresholds?: readonly number[]): Annotation {
  const labels = chooseLabels(task, scores, thresholds);
  const named = Object.fromEntries(task.labels.map((label, index) => [label, scores[index]]));
  return task.multiLabel ? { labels, scores: named } : { label: labels[0], scores: named };
}
