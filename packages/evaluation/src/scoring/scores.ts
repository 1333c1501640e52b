import { mean, ratio, requireSameLength, sum } from '../numbers/statistics.js';

/** How well one label was predicted. */
export interface LabelScores {
  readonly label: string;
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  /** The examples that truly have the label. */
  readonly support: number;
  /** The examples that were given the label. */
  readonly predicted: number;
}

/** The scores of CROSSMINER D3.3, section 2.4. With one label for each example, `microF1` is the accuracy. */
export interface Scores {
  readonly examples: number;
  /** The share of examples whose labels are all right. */
  readonly accuracy: number;
  readonly macroPrecision: number;
  readonly macroRecall: number;
  readonly macroF1: number;
  readonly microPrecision: number;
  readonly microRecall: number;
  readonly microF1: number;
  /** F1 averaged by each label's support. */
  readonly weightedF1: number;
  /** The share of wrong decisions, over all examples and labels. */
  readonly hammingLoss: number;
  /** The share of examples with any wrong label. */
  readonly subsetLoss: number;
  readonly perLabel: readonly LabelScores[];
}

/** One example's label, or its several (possibly none). */
export type Labelling = string | readonly string[];

function asList(labelling: Labelling): readonly string[] {
  return typeof labelling === 'string' ? [labelling] : [...new Set(labelling)];
}

/** Whether two labellings name the same labels, in any order. */
export function sameLabels(first: Labelling, second: Labelling): boolean {
  const [left, right] = [asList(first), asList(second)];
  return left.length === right.length && left.every((label) => right.includes(label));
}

/**
 * Scores predictions against the truth, for one label an example or several.
 * @param labels The labels to report and average over. By default, those that occur on either side, sorted.
 */
export function scorePredictions(
  truth: readonly Labelling[],
  predictions: readonly Labelling[],
  labels?: readonly string[],
): Scores {
  return scoreOutcomes(distinctOutcomes(truth, predictions), labels);
}

/** A pair of true and predicted labels, and the number of examples that have it. */
export interface Outcome {
  readonly expected: readonly string[];
  readonly given: readonly string[];
  count: number;
}

export function distinctOutcomes(truth: readonly Labelling[], predictions: readonly Labelling[]): Outcome[] {
  requireSameLength(truth, predictions);
  const outcomes = new Map<string, Outcome>();
  truth.forEach((labelling, index) => {
    const [expected, given] = [asList(labelling), asList(predictions[index])];
    const key = JSON.stringify([expected, given]);
    outcomes.set(key, { expected, given, count: 1 + (outcomes.get(key)?.count ?? 0) });
  });
  return [...outcomes.values()];
}

export function scoreOutcomes(outcomes: readonly Outcome[], labels?: readonly string[]): Scores {
  const tallies = new Map<string, { hits: number; support: number; predicted: number }>();
  const tallyOf = (label: string): { hits: number; support: number; predicted: number } => {
    const tally = tallies.get(label) ?? { hits: 0, support: 0, predicted: 0 };
    tallies.set(label, tally);
    return tally;
  };
  let [examples, exact] = [0, 0];
  for (const { expected, given, count } of outcomes) {
    const hits = given.filter((label) => expected.includes(label));
    expected.forEach((label) => (tallyOf(label).support += count));
    given.forEach((label) => (tallyOf(label).predicted += count));
    hits.forEach((label) => (tallyOf(label).hits += count));
    exact += hits.length === expected.length && hits.length === given.length ? count : 0;
    examples += count;
  }

  const rows = (labels ?? [...tallies.keys()].sort()).map((label) => ({ label, ...tallyOf(label) }));
  const perLabel = rows.map(({ label, hits, support, predicted }) => ({
    label,
    precision: ratio(hits, predicted),
    recall: ratio(hits, support),
    f1: ratio(2 * hits, support + predicted),
    support,
    predicted,
  }));
  const [hits, support, predicted] = (['hits', 'support', 'predicted'] as const).map((count) =>
    sum(rows.map((row) => row[count])),
  );
  return {
    examples,
    accuracy: ratio(exact, examples),
    macroPrecision: mean(perLabel.map((row) => row.precision)),
    macroRecall: mean(perLabel.map((row) => row.recall)),
    macroF1: mean(perLabel.map((row) => row.f1)),
    microPrecision: ratio(hits, predicted),
    microRecall: ratio(hits, support),
    microF1: ratio(2 * hits, support + predicted),
    weightedF1: ratio(sum(perLabel.map((row) => row.f1 * row.support)), support),
    hammingLoss: ratio(support + predicted - 2 * hits, examples * rows.length),
    subsetLoss: ratio(examples - exact, examples),
    perLabel,
  };
}
