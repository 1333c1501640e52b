import { sum } from '@threadsense/evaluation';
import { UserError } from '@threadsense/messages';
import { wholeNumber } from '../../settings/rules.js';
import type { Dataset } from '../../vectors/dataset.js';
import type { SparseVector } from '../../vectors/sparse-vector.js';
import { defineEstimator, type FitContext } from '../estimator.js';
import { binDataset } from './binned-data.js';
import { amountsAt, weightAt } from './histogram.js';
import { TreeGrower, type GrowthRules } from './tree-grower.js';
import { leafFinder, type Trees } from './trees.js';

interface Forest {
  readonly parameters: { readonly width: number; readonly classCount: number };
  readonly arrays: Trees;
}

/** Trees over text grow deeper with the corpus, so only shallow ones take time in proportion to it. */
const [maxTexts, shallowDepth] = [200_000, 100];

function growForest(
  data: Dataset,
  rules: GrowthRules & { readonly trees: number; readonly bootstrap: boolean },
  { random, onProgress }: FitContext,
): Forest {
  const { classes, classCount, width, textWidth } = data;
  if (textWidth > 0 && classes.length > maxTexts && rules.maxDepth > shallowDepth) {
    throw new UserError(
      `Deep trees take up to ${maxTexts} texts, not ${classes.length}. Set maxDepth to ${shallowDepth} or less, or use svm or boosting.`,
    );
  }
  const weights = Float64Array.from(data.weights);
  const targets = { outputCount: classCount, outputs: Int32Array.from(classes), amounts: weights, weights };
  const grower = new TreeGrower(binDataset(data), targets, rules, random);
  const all = Int32Array.from(classes.keys());
  for (let tree = 0; tree < rules.trees; tree++) {
    if (rules.bootstrap) {
      weights.fill(0);
      all.map(() => random.integer(all.length)).forEach((row) => (weights[row] += data.weights[row]));
    }
    grower.grow(
      all.filter((row) => weights[row] > 0),
      (_, tally) => tally.slice(amountsAt).map((amount) => amount / tally[weightAt]),
    );
    onProgress((tree + 1) / rules.trees);
  }
  return { parameters: { width, classCount }, arrays: grower.finish() };
}

function openForest({ parameters: { width, classCount }, arrays }: Forest): (vector: SparseVector) => number[] {
  const leavesOf = leafFinder(arrays, width);
  return (vector) => {
    const votes = new Array<number>(classCount).fill(0);
    for (const leaf of leavesOf(vector)) {
      for (let kind = 0; kind < classCount; kind++) {
        votes[kind] += arrays.leaves[leaf + kind];
      }
    }
    const total = sum(votes);
    return votes.map((vote) => vote / total);
  };
}

const maxDepth = wholeNumber(1000, 1, 100_000);
const forestRules = { trees: wholeNumber(100, 1, 10_000), maxDepth, minLeaf: wholeNumber(1, 1, 1e6) };
const forestSpace = { minLeaf: { least: 1, most: 10, log: true, integer: true } };

const someColumns = ({ width }: Dataset): number => Math.max(1, Math.floor(Math.sqrt(width)));

/** CART: the best Gini split over all columns at each node. */
export const decisionTree = defineEstimator({
  name: 'tree',
  description: 'decision tree',
  rules: { maxDepth, minLeaf: wholeNumber(2, 1, 1e6) },
  searchSpace: {
    maxDepth: { least: 3, most: 300, log: true, integer: true },
    minLeaf: { least: 1, most: 30, log: true, integer: true },
  },
  fit: (data, settings, context) =>
    growForest(
      data,
      { ...settings, trees: 1, bootstrap: false, columnsTried: data.width, randomThresholds: false },
      context,
    ),
  open: openForest,
});

/** Breiman, "Random Forests", 2001. */
export const randomForest = defineEstimator({
  name: 'forest',
  description: 'random forest',
  rules: forestRules,
  searchSpace: forestSpace,
  fit: (data, settings, context) =>
    growForest(
      data,
      { ...settings, bootstrap: true, columnsTried: someColumns(data), randomThresholds: false },
      context,
    ),
  open: openForest,
});

/** Geurts, Ernst and Wehenkel, "Extremely Randomized Trees", 2006. Thresholds are drawn by rank, not by value. */
export const extraTrees = defineEstimator({
  name: 'extra-trees',
  description: 'extremely randomised trees',
  rules: forestRules,
  searchSpace: forestSpace,
  fit: (data, settings, context) =>
    growForest(
      data,
      { ...settings, bootstrap: false, columnsTried: someColumns(data), randomThresholds: true },
      context,
    ),
  open: openForest,
});
