import { createRandom } from '../numbers/random.js';
import { quantile } from '../numbers/statistics.js';
import { distinctOutcomes, scoreOutcomes, type Labelling, type Scores } from './scores.js';

const resamples = 1000;

/**
 * The 95% percentile bootstrap interval of a score: how far it would move on another sample of as many examples.
 * A resample that lacks a rare label is averaged over the labels that it has.
 */
export function confidenceInterval(
  truth: readonly Labelling[],
  predictions: readonly Labelling[],
  scoreOf: (scores: Scores) => number,
  seed = 1,
): [low: number, high: number] {
  const random = createRandom(seed);
  // Only the number of each distinct outcome matters, so a resample costs one draw for each example and little more.
  const outcomes = distinctOutcomes(truth, predictions);
  const urn = outcomes.flatMap((outcome) => new Array<typeof outcome>(outcome.count).fill(outcome));
  const values = Array.from({ length: resamples }, () => {
    outcomes.forEach((outcome) => (outcome.count = 0));
    urn.forEach(() => urn[random.integer(urn.length)].count++);
    return scoreOf(scoreOutcomes(outcomes.filter(({ count }) => count > 0)));
  });
  return [quantile(values, 0.025), quantile(values, 0.975)];
}
