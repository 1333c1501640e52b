import { createRandom } from '@threadsense/evaluation';
import fc from 'fast-check';
import { activate } from './activation.js';
import { fold } from './fold.js';
import type { NetworkShape, NetworkWeights } from './network-weights.js';
import { Network, type NetworkInput } from './network.js';

/** The network in plain arithmetic, short of the last activation. */
function referenceLogits(shape: NetworkShape, { first, second }: NetworkWeights, merged: number[]): number[] {
  const layer = (matrix: Float32Array, inputs: number[], width: number) =>
    Array.from({ length: width }, (_, column) =>
      [...inputs, 1].reduce((sum, value, row) => sum + value * matrix[row * width + column], 0),
    );
  const next = layer(first, merged, shape.hidden || shape.outputs);
  return shape.hidden ? layer(second, next.map(Math.tanh), shape.outputs) : next;
}

const size = (least: number, most: number) => fc.integer({ min: least, max: most });
const cases = fc
  .record({
    rows: size(1, 9),
    dimension: size(1, 40),
    features: size(0, 5),
    hidden: size(0, 9),
    outputs: size(1, 9),
    multiLabel: fc.boolean(),
    seed: fc.nat(),
  })
  .map(({ seed, ...shape }) => {
    const random = createRandom(seed);
    const numbers = (length: number) => new Float32Array(length).map(() => random.next() - 0.5);
    const { rows, dimension, features, hidden, outputs } = shape;
    const weights = {
      embedding: numbers(rows * dimension),
      first: numbers((dimension + features + 1) * (hidden || outputs)),
      second: numbers(hidden && (hidden + 1) * outputs),
    };
    const input: NetworkInput = {
      rows: new Int32Array(random.integer(6)).map(() => random.integer(rows)),
      scale: 0.5,
      features: numbers(features),
    };
    const pooled = Array.from({ length: dimension }, (_, column) =>
      [...input.rows].reduce((sum, row) => sum + weights.embedding[row * dimension + column] * input.scale, 0),
    );
    return { shape, weights, input, merged: [...pooled, ...input.features] };
  });
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 4));

it('computes what plain arithmetic does at every width, folded or not', () => {
  fc.assert(
    fc.property(cases, ({ shape, weights, input, merged }) => {
      const expected = near(activate(referenceLogits(shape, weights, merged), shape.multiLabel));
      expect(new Network(shape, weights).forward(input)).toEqual(expected);
      expect(new Network(...fold(shape, weights)).forward(input)).toEqual(expected);
    }),
    { seed: 1 },
  );
});

it('has the gradient that finite differences give', () => {
  fc.assert(
    fc.property(cases, ({ shape, weights, input, merged }) => {
      const network = new Network(shape, weights);
      const gradient = network.backward(network.forward(input).map((_, label) => Number(label === 0)));
      const nudged = (at: number, by: number) => referenceLogits(shape, weights, merged.with(at, merged[at] + by))[0];
      expect([...gradient].slice(0, -1)).toEqual(
        near(merged.map((_, at) => (nudged(at, 1e-4) - nudged(at, -1e-4)) / 2e-4)),
      );
    }),
    { seed: 1 },
  );
});

it('changes only the embedding rows of the text that it learns from', () => {
  fc.assert(
    fc.property(cases, ({ shape, weights, input }) => {
      const network = new Network(shape, { ...weights, embedding: new Float32Array(0) });
      network.backward(network.forward(input).map((score, label) => score + label));
      network.update(input, 1, 1);
      const changed = [...network.weights.embedding].flatMap((value, at) =>
        value === 0 ? [] : Math.floor(at / shape.dimension),
      );
      expect(new Set(changed)).toEqual(new Set(input.rows));
    }),
    { seed: 1 },
  );
});
