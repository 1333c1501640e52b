import { createRandom } from '@threadsense/evaluation';
import type { Lesson } from './class-weights.js';
import type { ProgressListener } from '../contracts/learner.js';
import type { NetworkWeights } from '../network/network-weights.js';
import { Network } from '../network/network.js';
import { startingLayers } from './starting-layers.js';
import type { TrainingSet } from './training-set.js';

const stepsBetweenReports = 1024;

/**
 * Chosen by cross-validation, for each pooling. `embedding` and `layers` multiply the learning rate, so that one rate
 * suits both. Under a mean, rows start with some energy, or rare features would be learnt by heart; and their gradient
 * shrinks by less than the text's whole length, or long texts would teach too little.
 */
const schedules = {
  mean: { embedding: 10, layers: 4, startingEnergy: 1, lengthPower: 0.75 },
  sqrt: { embedding: 2, layers: 0.5, startingEnergy: 0, lengthPower: 1 },
};

/** Trains on one example at a time, in a new order each epoch, and touches only that example's embedding rows. */
export function trainNetwork(set: TrainingSet, onProgress?: ProgressListener): NetworkWeights {
  const { epochs, learningRate, pooling, seed } = set.settings;
  const random = createRandom(seed);
  const { embedding, layers, startingEnergy, lengthPower } = schedules[pooling];
  const network = new Network(set.shape, { embedding: new Float32Array(0), ...startingLayers(set, random) });
  network.resetEnergies(startingEnergy);
  const rowShare = layers / Math.sqrt(set.shape.dimension + set.shape.features);
  const order = new Int32Array(set.size).map((_, index) => index);
  const steps = epochs * set.size;
  for (let step = 0; step < steps; step++) {
    if (step % set.size === 0) {
      random.shuffle(order);
    }
    const example = order[step % set.size];
    const input = set.input(example, random);
    network.backward(lossGradient(network.forward(input), set.lessons[example]));
    const rate = learningRate * (1 - step / steps);
    network.update({ rows: input.rows, scale: input.scale ** lengthPower }, rate * embedding, rate * rowShare);
    if (step % stepsBetweenReports === 0) {
      onProgress?.(step / steps);
    }
  }
  return network.weights;
}

/** Cross-entropy has this gradient after softmax and after sigmoid alike. */
function lossGradient(scores: number[], { targets, weights }: Lesson): number[] {
  return scores.map((score, label) => (score - targets[label]) * weights[label]);
}
