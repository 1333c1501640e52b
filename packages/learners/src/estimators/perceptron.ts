import { choice, realNumber, wholeNumber } from '../settings/rules.js';
import { addOuterProduct, addProduct } from '../vectors/dense-layer.js';
import { denseVector, squaredLength, type SparseVector } from '../vectors/sparse-vector.js';
import { defineEstimator } from './estimator.js';
import { linearOutputs } from './linear/linear-model.js';
import { fitLinearSvm } from './linear/linear-svm.js';
import { outputCount, probabilitiesOf, replaceWithResiduals } from './outputs.js';

type Network = Record<'hiddenWeights' | 'hiddenBiases' | 'weights' | 'biases', Float32Array>;

/** Gives the function from a vector to its hidden units' activity. The result is overwritten by the next call. */
function hiddenLayer({ hiddenWeights, hiddenBiases }: Network): (vector: SparseVector) => SparseVector {
  const sums = new Float64Array(hiddenBiases.length);
  const activity = denseVector(sums);
  return (vector) => {
    sums.set(hiddenBiases);
    addProduct(vector, hiddenWeights, sums);
    for (let unit = 0; unit < sums.length; unit++) {
      activity.values[unit] = Math.max(0, sums[unit]);
    }
    return activity;
  };
}

/** Gives the function that takes one step of back-propagation. */
function trainerOf(network: Network): (vector: SparseVector, truth: number, rate: number) => void {
  const { hiddenWeights, hiddenBiases, weights, biases } = network;
  const activityOf = hiddenLayer(network);
  const [steps, hiddenSteps] = [new Float64Array(biases.length), new Float64Array(hiddenBiases.length)];
  return (vector, truth, rate) => {
    const activity = activityOf(vector);
    steps.set(biases);
    addProduct(activity, weights, steps);
    replaceWithResiduals(steps, truth, rate);
    for (let unit = 0; unit < hiddenSteps.length; unit++) {
      let step = 0;
      for (let output = 0; output < steps.length && activity.values[unit] > 0; output++) {
        step += steps[output] * weights[unit * steps.length + output];
      }
      hiddenBiases[unit] += hiddenSteps[unit] = step;
    }
    steps.forEach((step, output) => (biases[output] += step));
    addOuterProduct(activity, steps, weights);
    addOuterProduct(vector, hiddenSteps, hiddenWeights);
  };
}

/** One hidden layer of rectified units, trained by stochastic gradient descent at a rate that falls to zero. */
export const perceptron = defineEstimator({
  name: 'mlp',
  description: 'multi-layer perceptron',
  rules: {
    hidden: wholeNumber(32, 1, 1024),
    epochs: wholeNumber(10, 1, 10_000),
    learningRate: realNumber(0.05, 1e-6, 1),
    output: choice('softmax', 'svm'),
  },
  searchSpace: {
    hidden: { least: 8, most: 128, log: true, integer: true },
    epochs: { least: 3, most: 40, log: true, integer: true },
    learningRate: { least: 0.005, most: 0.3, log: true },
  },
  bytesPerColumn: (_, { hidden }) => 8 * hidden,
  fit(data, { hidden, epochs, learningRate, output }, context) {
    const { rows, classes, classCount, weights, width, textWidth } = data;
    const { random, onProgress } = context;
    // N-grams start near zero, since noise in a rare one is never trained away. Numeric features need the variety.
    const spread = (cell: number): number => (cell < textWidth * hidden ? 0.1 : 2);
    const network: Network = {
      hiddenWeights: new Float32Array(width * hidden).map((_, cell) => (random.next() - 0.5) * spread(cell)),
      hiddenBiases: new Float32Array(hidden).fill(0.05),
      weights: new Float32Array(hidden * outputCount(classCount)).map(() => random.normal() * Math.sqrt(2 / hidden)),
      biases: new Float32Array(outputCount(classCount)),
    };
    const learn = trainerOf(network);
    // An outlying or heavily weighted row takes a shorter step, which would otherwise wreck the network.
    const reach = rows.map((row, index) => Math.min(weights[index], 10 / Math.max(1, squaredLength(row))));
    const order = [...rows.keys()];
    for (let epoch = 0; epoch < epochs; epoch++) {
      random.shuffle(order).forEach((row, place) => {
        learn(rows[row], classes[row], learningRate * reach[row] * (1 - (epoch + place / order.length) / epochs));
      });
      onProgress((epoch + 1) / epochs);
    }
    if (output === 'svm') {
      const activityOf = hiddenLayer(network);
      const learnt = { ...data, rows: rows.map((row) => denseVector(activityOf(row).values)), width: hidden };
      Object.assign(network, fitLinearSvm(learnt, 1, { random, onProgress: () => undefined }));
    }
    return { parameters: null, arrays: network };
  },
  open({ arrays }) {
    const activityOf = hiddenLayer(arrays);
    return (vector) => probabilitiesOf(linearOutputs(arrays, activityOf(vector)));
  },
});
