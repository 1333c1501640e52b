import { realNumber, wholeNumber } from '../../settings/rules.js';
import { classTotals } from '../../vectors/dataset.js';
import { defineEstimator } from '../estimator.js';
import { classOfOutput, outputCount, probabilitiesOf } from '../outputs.js';
import { binDataset } from './binned-data.js';
import { amountsAt } from './histogram.js';
import { TreeGrower } from './tree-grower.js';
import { leafFinder } from './trees.js';

/** Keeps a Newton step finite in a leaf whose rows are all predicted with certainty. */
const leastCurvature = 1e-3;

/**
 * Each round fits a regression tree to each output's residuals and takes a Newton step in its leaves
 * (Friedman, "Greedy Function Approximation: A Gradient Boosting Machine", 2001).
 */
export const boosting = defineEstimator({
  name: 'boosting',
  description: 'gradient-boosted trees',
  rules: {
    trees: wholeNumber(100, 1, 10_000),
    maxDepth: wholeNumber(4, 1, 30),
    minLeaf: wholeNumber(1, 1, 1e6),
    learningRate: realNumber(0.2, 1e-6, 1),
  },
  searchSpace: {
    trees: { least: 30, most: 300, log: true, integer: true },
    maxDepth: { least: 2, most: 8, integer: true },
    learningRate: { least: 0.03, most: 0.5, log: true },
  },
  fit(data, { trees, maxDepth, minLeaf, learningRate }, { random, onProgress }) {
    const { classes, classCount, width } = data;
    const size = outputCount(classCount);
    const totals = classTotals(data);
    const biases = Float32Array.from(size === 1 ? [totals[1] / totals[0]] : totals, Math.log);
    const logits = classes.map(() => new Float64Array(biases));
    const [weights, amounts] = [Float64Array.from(data.weights), new Float64Array(classes.length)];
    const targets = { outputCount: 1, outputs: new Int32Array(classes.length), amounts, weights };
    const rules = { maxDepth, minLeaf, columnsTried: width, randomThresholds: false };
    const grower = new TreeGrower(binDataset(data), targets, rules, random);
    const all = Int32Array.from(classes.keys());
    const rate = size === 1 ? learningRate : (learningRate * (size - 1)) / size;
    for (let round = 0; round < trees; round++) {
      const probabilities = logits.map(probabilitiesOf);
      for (let output = 0; output < size; output++) {
        const kind = classOfOutput(output, classCount);
        all.forEach(
          (row) => (amounts[row] = weights[row] * (Number(classes[row] === kind) - probabilities[row][kind])),
        );
        grower.grow(all.slice(), (rows, tally) => {
          const curvature = rows.reduce(
            (total, row) => total + weights[row] * probabilities[row][kind] * (1 - probabilities[row][kind]),
            leastCurvature,
          );
          const step = (rate * tally[amountsAt]) / curvature;
          rows.forEach((row) => (logits[row][output] += step));
          return [step];
        });
      }
      onProgress((round + 1) / trees);
    }
    return { parameters: { width }, arrays: { ...grower.finish(), biases } };
  },
  open({ parameters: { width }, arrays }) {
    const leavesOf = leafFinder(arrays, width);
    return (vector) => {
      const logits = new Float64Array(arrays.biases);
      leavesOf(vector).forEach((leaf, tree) => (logits[tree % logits.length] += arrays.leaves[leaf]));
      return probabilitiesOf(logits);
    };
  },
});
