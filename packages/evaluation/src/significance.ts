import { chiSquaredTail, fairCoinTail } from './numbers/distributions.js';
import { ratio, requireSameLength, sum } from './numbers/statistics.js';

/** For each example, whether a classifier got it right. */
export type Outcomes = readonly boolean[];

export interface TestResult {
  readonly statistic: number;
  readonly pValue: number;
}

/** Cochran's Q: do some classifiers differ in accuracy on the same examples? */
export function cochranQ(classifiers: readonly Outcomes[]): TestResult & { readonly degrees: number } {
  classifiers.forEach((outcomes) => requireSameLength(classifiers[0], outcomes));
  const count = classifiers.length;
  const byClassifier = classifiers.map((outcomes) => sum(outcomes.map(Number)));
  const byExample = classifiers[0].map((_, example) => sum(classifiers.map((outcomes) => Number(outcomes[example]))));
  const squares = (totals: number[]): number => sum(totals.map((total) => total * total));
  const total = sum(byClassifier);
  const statistic = ratio(
    (count - 1) * (count * squares(byClassifier) - total ** 2),
    count * total - squares(byExample),
  );
  return { statistic, degrees: count - 1, pValue: statistic === 0 ? 1 : chiSquaredTail(statistic, count - 1) };
}

/**
 * McNemar's test of two classifiers on the same examples. The p-value is exact and two-sided. The statistic is
 * chi-squared with the continuity correction, and Cramér's V is its effect size: 0.1 is small, 0.3 medium, 0.5 large.
 */
export function mcNemar(first: Outcomes, second: Outcomes): TestResult & { readonly cramersV: number } {
  requireSameLength(first, second);
  const onlyFirst = first.filter((right, example) => right && !second[example]).length;
  const onlySecond = second.filter((right, example) => right && !first[example]).length;
  const disagreements = onlyFirst + onlySecond;
  const statistic = ratio(Math.max(0, Math.abs(onlyFirst - onlySecond) - 1) ** 2, disagreements);
  return {
    statistic,
    pValue: Math.min(1, 2 * fairCoinTail(Math.min(onlyFirst, onlySecond), disagreements)),
    cramersV: Math.sqrt(ratio(statistic, first.length)),
  };
}

/** Holm's correction, which keeps the chance of any false finding among several tests at the level of one. */
export function holmCorrection(pValues: readonly number[]): number[] {
  const corrected = [...pValues];
  let floor = 0;
  [...pValues.keys()]
    .sort((left, right) => pValues[left] - pValues[right])
    .forEach((test, rank) => {
      corrected[test] = floor = Math.max(floor, Math.min(1, pValues[test] * (pValues.length - rank)));
    });
  return corrected;
}
