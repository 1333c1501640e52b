import { UserError } from '@threadsense/messages';
import { createRandom } from './numbers/random.js';
import { mean, median, requireSameLength, sum } from './numbers/statistics.js';
import type { Labelling } from './scoring/scores.js';

/** One round of cross-validation, as ascending indexes into the examples. */
export interface Fold {
  readonly train: readonly number[];
  readonly test: readonly number[];
}

export interface FoldOptions {
  /** Default 10. */
  readonly folds?: number;
  /** Default 1. */
  readonly seed?: number;
}

function indexesByKey(keys: readonly string[]): Map<string, number[]> {
  const indexes = new Map<string, number[]>();
  keys.forEach((key, index) => indexes.get(key)?.push(index) ?? indexes.set(key, [index]));
  return indexes;
}

function stratumOf(labelling: Labelling): string {
  return JSON.stringify([labelling].flat().sort());
}

function requireFolds(folds: number, available: number, what: string): void {
  if (!Number.isInteger(folds) || folds < 2 || folds > available) {
    throw new UserError(`Cannot make ${folds} folds of ${available} ${what}: use from 2 folds to one for each.`);
  }
}

function foldsFrom(assigned: readonly number[], folds: number): Fold[] {
  const all = [...assigned.keys()];
  return Array.from({ length: folds }, (_, fold) => ({
    train: all.filter((index) => assigned[index] !== fold),
    test: all.filter((index) => assigned[index] === fold),
  }));
}

/** Folds that each have the whole corpus's share of every label, or of every combination of labels. */
export function stratifiedFolds(labels: readonly Labelling[], { folds = 10, seed = 1 }: FoldOptions = {}): Fold[] {
  requireFolds(folds, labels.length, 'examples');
  const random = createRandom(seed);
  const assigned = labels.map(() => 0);
  [...indexesByKey(labels.map(stratumOf)).values()]
    .flatMap((members) => random.shuffle(members))
    .forEach((index, turn) => (assigned[index] = turn % folds));
  return foldsFrom(assigned, folds);
}

/**
 * Folds that never split a group (an author, a thread), so that a model is not tested on what it has memorised.
 * With `labels`, they are also as stratified as the groups allow.
 */
export function groupedFolds(
  groups: readonly string[],
  {
    folds = 10,
    seed = 1,
    labels = groups.map(() => ''),
  }: FoldOptions & { readonly labels?: readonly Labelling[] } = {},
): Fold[] {
  requireSameLength(groups, labels);
  const members = createRandom(seed).shuffle([...indexesByKey(groups).values()]);
  requireFolds(folds, members.length, 'groups');
  const strata = labels.map(stratumOf);
  const loads = new Map([...new Set(strata)].map((stratum) => [stratum, new Float64Array(folds)]));
  const totals = indexesByKey(strata);
  const sizes = new Array<number>(folds).fill(0);
  const assigned = groups.map(() => 0);
  // Largest first, each to the fold that so far has the least of that group's labels.
  for (const group of members.sort((left, right) => right.length - left.length)) {
    const shares = group.map((index) => loads.get(strata[index]) as Float64Array);
    const crowding = sizes.map((_, fold) => sum(shares.map((share) => share[fold])));
    const [fold] = [...sizes.keys()].sort((a, b) => crowding[a] - crowding[b] || sizes[a] - sizes[b]);
    sizes[fold] += group.length;
    group.forEach((index, place) => {
      assigned[index] = fold;
      shares[place][fold] += (totals.get(strata[index]) as number[]).length ** -2;
    });
  }
  return foldsFrom(assigned, folds);
}

/** One fold for each group, in the order in which the groups first occur. */
export function leaveOneGroupOut(groups: readonly string[]): Fold[] {
  const places = new Map([...new Set(groups)].map((group, place) => [group, place]));
  requireFolds(Math.max(2, places.size), places.size, 'groups');
  return foldsFrom(
    groups.map((group) => places.get(group) as number),
    places.size,
  );
}

/**
 * Predicts each example with a model that never saw it, and returns the predictions in the examples' order.
 * @param fit Trains on a fold's examples and returns the function that predicts.
 */
export function crossValidate<Example, Prediction>(
  examples: readonly Example[],
  folds: readonly Fold[],
  fit: (training: Example[], fold: number) => (example: Example) => Prediction,
): Prediction[] {
  const predictions = new Array<Prediction>(examples.length);
  folds.forEach(({ train, test }, fold) => {
    const predict = fit(
      train.map((index) => examples[index]),
      fold,
    );
    test.forEach((index) => (predictions[index] = predict(examples[index])));
  });
  return predictions;
}

/** The lesser of the folds' mean and median, which neither one lucky fold nor one ruinous fold can hide behind. */
export function cautiousAverage(foldScores: readonly number[]): number {
  return Math.min(mean(foldScores), median(foldScores));
}
