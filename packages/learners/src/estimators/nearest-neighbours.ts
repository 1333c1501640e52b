import { sum } from '@threadsense/evaluation';
import { wholeNumber } from '../settings/rules.js';
import { indexNeighbours, neighbourFinder } from '../vectors/neighbours.js';
import { defineEstimator } from './estimator.js';

/** The model is the training vectors, and the nearest of them vote. */
export const nearestNeighbours = defineEstimator({
  name: 'knn',
  description: 'k nearest neighbours',
  rules: { neighbours: wholeNumber(15, 1, 1000) },
  searchSpace: { neighbours: { least: 1, most: 100, log: true, integer: true } },
  fit: ({ rows, width, textWidth, classes, classCount, weights }, { neighbours }) => ({
    parameters: { neighbours, classCount },
    arrays: {
      ...indexNeighbours(rows, width, textWidth),
      classes: Int32Array.from(classes),
      weights: Float32Array.from(weights),
    },
  }),
  open({ parameters: { neighbours, classCount }, arrays }) {
    const nearestTo = neighbourFinder(arrays, neighbours);
    return (vector) => {
      const votes = new Array<number>(classCount).fill(0);
      nearestTo(vector).forEach((row) => (votes[arrays.classes[row]] += arrays.weights[row]));
      const total = sum(votes);
      return votes.map((vote) => vote / total);
    };
  },
});
