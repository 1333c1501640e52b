import { mean, ratio, requireSameLength, sum } from '../numbers/statistics.js';
import type { Labelling } from './scores.js';

/**
 * The area under the ROC curve: the chance that a positive example outscores a negative one, with ties counting half.
 * It is NaN unless there are both.
 */
export function rocAuc(positive: readonly boolean[], scores: ArrayLike<number>): number {
  requireSameLength(positive, scores);
  const order = Uint32Array.from(positive.keys()).sort((left, right) => scores[left] - scores[right]);
  let [positives, negatives, wins] = [0, 0, 0];
  for (let start = 0, end = 0; start < order.length; start = end) {
    let tiedPositives = 0;
    do {
      tiedPositives += Number(positive[order[end++]]);
    } while (end < order.length && scores[order[end]] === scores[order[start]]);
    const tiedNegatives = end - start - tiedPositives;
    wins += tiedPositives * (negatives + tiedNegatives / 2);
    positives += tiedPositives;
    negatives += tiedNegatives;
  }
  return wins / (positives * negatives);
}

/**
 * The mean, over labels, of each label's ROC AUC against the rest. Labels that all or no examples have are left out.
 * @param probabilities For each example, a score for each of `labels`, in their order.
 */
export function macroRocAuc(
  truth: readonly Labelling[],
  probabilities: readonly ArrayLike<number>[],
  labels: readonly string[],
): number {
  const areas = labels
    .map((label, column) =>
      rocAuc(
        truth.map((expected) => (typeof expected === 'string' ? expected === label : expected.includes(label))),
        probabilities.map((row) => row[column]),
      ),
    )
    .filter((area) => !Number.isNaN(area));
  return areas.length === 0 ? NaN : mean(areas);
}

/**
 * Expected calibration error: the gap between stated probability and observed frequency, over bins of equal width.
 * For a single-label model, pass whether each top label was right, and its probability.
 */
export function calibrationError(happened: readonly boolean[], probabilities: ArrayLike<number>, bins = 10): number {
  requireSameLength(happened, probabilities);
  const gaps = new Float64Array(bins);
  happened.forEach((outcome, index) => {
    gaps[Math.min(bins - 1, Math.floor(probabilities[index] * bins))] += Number(outcome) - probabilities[index];
  });
  return ratio(sum(gaps.map(Math.abs)), happened.length);
}
