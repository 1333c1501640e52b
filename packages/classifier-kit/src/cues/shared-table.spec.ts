import { hashToken, tokenise } from '@threadsense/text-normalisation';
import fc from 'fast-check';
import { SharedTable } from './shared-table.js';

const words = ['alpha', 'beta', 'gamma', 'delta', 'omega'];

const models = fc.integer({ min: 1, max: 40 }).chain((outputs) =>
  fc.record({
    outputs: fc.constant(outputs),
    weights: fc.dictionary(
      fc.constantFrom(...words),
      fc.array(fc.integer({ min: -127, max: 127 }), { minLength: outputs, maxLength: outputs }),
      { minKeys: 1 },
    ),
  }),
);

describe('SharedTable', () => {
  it('gives each model its own sums and peaks, whichever others have joined, and whenever', () => {
    fc.assert(
      fc.property(fc.array(models, { maxLength: 4 }), fc.array(fc.constantFrom(...words, 'other')), (list, text) => {
        const tokens = tokenise(text.join(' '));
        const joined = [];
        for (const { outputs, weights } of list) {
          const keys = Int32Array.from(Object.keys(weights), hashToken);
          joined.push({
            ...SharedTable.join(keys, Int8Array.from(Object.values(weights).flat()), outputs),
            outputs,
            weights,
          });
          for (const { table, column, ...model } of joined) {
            table.weigh(tokens);
            for (let output = 0; output < model.outputs; output++) {
              const own = text.map((word) => model.weights[word]?.[output] ?? 0);
              expect(table.sums[column + output]).toBe(own.reduce((sum, weight) => sum + weight, 0));
              expect(table.peaks[column + output]).toBe(Math.max(0, ...own));
            }
          }
        }
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it('takes a model with more cues than the usual table holds', () => {
    const keys = new Int32Array(1_100_000).map((_, index) => index + 1);
    keys[0] = hashToken('alpha');
    const { table, column } = SharedTable.join(keys, new Int8Array(keys.length).fill(3, 0, 1), 1);
    table.weigh(tokenise('alpha beta alpha'));
    expect(table.sums[column]).toBe(6);
  });
});
