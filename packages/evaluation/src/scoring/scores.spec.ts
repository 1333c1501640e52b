import fc from 'fast-check';
import { calibrationError, confusionMatrix, macroRocAuc, rocAuc, sameLabels, scorePredictions } from '../index.js';

// Expected values are scikit-learn's.
describe('scorePredictions', () => {
  const [truth, predictions] = [[...'aaaaabbbcc'], [...'aaabcbbacb']];

  it('scores one label for each example', () => {
    expect(scorePredictions(truth, predictions)).toMatchObject({
      examples: 10,
      accuracy: 0.6,
      microF1: 0.6,
      macroF1: expect.closeTo(0.579365, 6),
      weightedF1: expect.closeTo(0.604762, 6),
      macroPrecision: expect.closeTo(0.583333, 6),
      macroRecall: expect.closeTo(0.588889, 6),
      perLabel: [{ label: 'a', precision: 0.75, recall: 0.6, support: 5, predicted: 4 }, {}, {}],
    });
  });

  it('scores several labels or none', () => {
    expect(scorePredictions([['x', 'y'], ['y'], [], ['x', 'z']], [['x'], ['y'], ['y'], ['z', 'x', 'x']])).toMatchObject(
      {
        macroF1: expect.closeTo(0.833333, 6),
        microF1: 0.8,
        hammingLoss: expect.closeTo(1 / 6, 6),
        subsetLoss: 0.5,
      },
    );
  });

  it('averages over the labels it is given, even one that never occurs', () => {
    expect(scorePredictions(['a'], ['a'], ['a', 'b']).macroF1).toBe(0.5);
  });

  it('refuses lists of different lengths', () => {
    expect(() => scorePredictions(['a', 'b'], ['a'])).toThrow('each of 2 examples, got 1');
  });

  it('agrees with the confusion matrix, whose rows are the truth', () => {
    expect(confusionMatrix(truth, predictions)).toEqual({
      labels: ['a', 'b', 'c'],
      counts: [
        [3, 1, 1],
        [1, 2, 0],
        [0, 1, 1],
      ],
    });
    expect(confusionMatrix(['a'], ['z'], ['b', 'a']).labels).toEqual(['b', 'a', 'z']);
  });
});

test('sameLabels ignores order and form', () => {
  expect([sameLabels('a', ['a']), sameLabels(['a', 'b'], ['b', 'a']), sameLabels(['a'], ['a', 'b'])]).toEqual([
    true,
    true,
    false,
  ]);
});

describe('scores of probabilities', () => {
  it('gives as ROC AUC the share of pairs in the right order, with ties counting half', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(5)), { maxLength: 30 }), (rows) => {
        const [positives, negatives] = [true, false].map((kind) => rows.filter(([own]) => own === kind));
        const pairs = positives.flatMap(([, high]) => negatives.map(([, low]) => (Math.sign(high - low) + 1) / 2));
        const area = rocAuc(
          rows.map(([positive]) => positive),
          rows.map(([, score]) => score),
        );
        expect(area).toBe(pairs.reduce((total, pair) => total + pair, 0) / pairs.length);
      }),
      { seed: 1 },
    );
  });

  it('leaves a label that no example has out of the mean AUC', () => {
    expect(
      macroRocAuc(
        ['a', 'b'],
        [
          [0.6, 0.1, 0.3],
          [0.2, 0.1, 0.7],
        ],
        ['a', 'b', 'c'],
      ),
    ).toBe(0.75);
  });

  it('measures calibration by bin, so that opposite errors do not cancel', () => {
    expect(calibrationError([true, true, true, false], [0.75, 0.75, 0.75, 0.75])).toBe(0);
    expect(calibrationError([false, true], [1, 0.25])).toBe(0.875);
  });
});
