import { activate } from '@threadsense/vasttext';

/** A straight line for each label, from the learner's log-probability (log-odds, with several labels) to the true one. */
export interface Calibration {
  readonly slopes: readonly number[];
  readonly intercepts: readonly number[];
}

/** Keeps the logarithm of a saturated score finite. */
const smallest = 1e-12;

/** What a calibration's lines are applied to. */
export function logitOf(score: number, multiLabel: boolean): number {
  return Math.log(Math.max(score, smallest) / (multiLabel ? Math.max(1 - score, smallest) : 1));
}

/** Platt scaling, and its form for softmax. */
export function calibrate(
  scores: readonly number[],
  { slopes, intercepts }: Calibration,
  multiLabel: boolean,
): number[] {
  const logits = scores.slice();
  for (let label = 0; label < logits.length; label++) {
    logits[label] = slopes[label] * logitOf(scores[label], multiLabel) + intercepts[label];
  }
  return activate(logits, multiLabel);
}
