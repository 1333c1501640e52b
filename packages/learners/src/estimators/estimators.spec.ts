import { calibrationError, createRandom, sum } from '@threadsense/evaluation';
import { createCorpus } from '@threadsense/vasttext';
import { macroF1Of, planeCorpus, topicCorpus } from '../../test-support/sample-corpora.js';
import { findLearner } from '../index.js';

const disc = (count: number, seed: number) => planeCorpus(count, seed, (x, y) => x * x + y * y < 0.6);

test.each([
  ['svm-rbf', {}],
  ['knn', {}],
  ['tree', {}],
  ['forest', { trees: 20 }],
  ['extra-trees', { trees: 20 }],
  ['boosting', { trees: 30 }],
  ['mlp', {}],
  ['mlp', { output: 'svm' }],
])('%s %j learns a curved boundary', (name, settings) => {
  expect(macroF1Of(findLearner(name).train(disc(400, 1), settings), disc(200, 2))).toBeGreaterThan(0.88);
});

test.each(['svm', 'svm-rbf', 'logistic'])('%s gives calibrated probabilities on noisy labels', (name) => {
  const random = createRandom(3);
  const noisy = (count: number, seed: number) =>
    planeCorpus(count, seed, (x) => random.next() < 1 / (1 + Math.exp(-3 * x)));
  const model = findLearner(name).train(noisy(600, 1));
  const { examples } = noisy(2000, 2);
  const happened = examples.map(({ labels }) => labels[0] === 'inside');
  expect(
    calibrationError(
      happened,
      examples.map((example) => model.score(example)[0]),
    ),
  ).toBeLessThan(0.08);
});

test('the L1 penalty silences words that say nothing, and L2 does not', () => {
  const effectOfFiller = (penalty: string) => {
    const model = findLearner('logistic').train(topicCorpus(160, 1), { penalty, cost: 1, weighting: 'counts' });
    return Math.abs(model.score({ text: 'parser' })[0] - model.score({ text: '' })[0]);
  };
  expect(effectOfFiller('l1')).toBe(0);
  expect(effectOfFiller('l2')).toBeGreaterThan(0);
});

test('naive Bayes gives the textbook posterior', () => {
  const corpus = createCorpus([
    { text: 'red red blue', labels: ['a'] },
    { text: 'blue', labels: ['b'] },
  ]);
  const settings = { weighting: 'counts', wordNgrams: 1, minCount: 1, smoothing: 1 };
  // P(red | a) = 3/5 and P(red | b) = 1/3.
  expect(findLearner('naive-bayes').train(corpus, settings).score({ text: 'red' })[0]).toBeCloseTo(9 / 14, 6);
});

test('a tree obeys its depth limit', () => {
  const stump = findLearner('tree').train(disc(200, 1), { maxDepth: 1 });
  expect(new Set(disc(200, 2).examples.map((point) => stump.score(point)[0])).size).toBe(2);
});

test('SMOTE finds a rare class that is otherwise drowned', () => {
  const corner = (count: number, seed: number) => planeCorpus(count, seed, (x, y) => x + y > 1.3);
  const found = (smote: boolean) => {
    const model = findLearner('logistic').train(corner(300, 1), { smote, cost: 0.05 });
    return corner(500, 2).examples.filter((point) => point.labels[0] === 'inside' && model.score(point)[0] > 0.5)
      .length;
  };
  expect(found(false)).toBe(0);
  expect(found(true)).toBeGreaterThan(20);
});

test('a corpus with nothing in it is refused', () => {
  const corpus = createCorpus([
    { text: 'one', labels: ['a'] },
    { text: 'two', labels: ['b'] },
  ]);
  expect(() => findLearner('svm').train(corpus)).toThrow('no n-gram that occurs 2 or more times');
});

test('svm-rbf refuses a corpus that would take hours', () => {
  expect(() => findLearner('svm-rbf').train(disc(50_001, 1))).toThrow('up to 50000 examples');
});

test('deep trees refuse a corpus that would take hours, and shallow ones take it', () => {
  const corpus = disc(200_001, 1);
  expect(() => findLearner('forest').train(corpus)).toThrow('Set maxDepth to 100 or less');
  expect(macroF1Of(findLearner('tree').train(corpus, { maxDepth: 4 }), disc(200, 2))).toBeGreaterThan(0.8);
});

test('logistic regression reaches its optimum, where each label is expected as often as it occurs', () => {
  const corpus = topicCorpus(161, 1);
  const model = findLearner('logistic').train(corpus, { cost: 0.5, weighting: 'counts' });
  expect(sum(corpus.examples.map((example) => model.score(example)[0]))).toBeCloseTo(41, 1);
});

test('labels that are really identifiers are refused before memory runs out', () => {
  const examples = [...Array(4000).keys()].map((row) => {
    const word = (row + 46_656).toString(36).replace(/\d/g, (digit) => 'áéíóúàèìòù'[Number(digit)]);
    return { text: `${word} then ${word} again`, labels: [word] };
  });
  expect(() => findLearner('logistic').train(createCorpus(examples), { minCount: 1 })).toThrow(
    /need \d+ GB for 4000 classes/,
  );
});
