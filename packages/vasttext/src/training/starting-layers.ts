import type { Random } from '@threadsense/evaluation';
import { firstWidth, type NetworkWeights } from '../network/network-weights.js';
import type { TrainingSet } from './training-set.js';

/** Keeps the bias of a label that never or always occurs finite. */
const smallestShare = 1e-4;

/**
 * The layers that training starts from. They give every text the labels' shares as its scores, and their random
 * weights break the symmetry, so that the embedding can start at zero and a rare feature adds no noise.
 */
export function startingLayers({ shape, priors }: TrainingSet, random: Random): Omit<NetworkWeights, 'embedding'> {
  const { dimension, features, hidden, outputs, multiLabel } = shape;
  const matrix = (randomRows: number, zeroRows: number, width: number): Float32Array =>
    new Float32Array((randomRows + zeroRows) * width).map((_, at) =>
      at < randomRows * width ? (2 * random.next() - 1) * Math.sqrt(3 / randomRows) : 0,
    );
  const first = matrix(dimension, features + 1, firstWidth(shape));
  const second = hidden ? matrix(hidden, 1, outputs) : new Float32Array(0);
  const logit = (share: number): number =>
    Math.log((share + smallestShare) / (multiLabel ? 1 - share + smallestShare : 1));
  (hidden ? second : first).subarray(-outputs).set(priors.map(logit));
  return { first, second };
}
