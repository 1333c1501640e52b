import { findLearner, formatSettings, parseSettings } from '../index.js';

test('settings are read as people write them, and written so that they read back', () => {
  const pairs = [
    'cost=1e-2',
    ' smote = true',
    'charNgrams=3-5',
    'stopWords=',
    'base=tree',
    'classWeights=toxic=3, civil=1',
  ];
  const settings = {
    cost: 0.01,
    smote: true,
    charNgrams: [3, 5],
    stopWords: [],
    base: 'tree',
    classWeights: { toxic: 3, civil: 1 },
  };
  expect(parseSettings(pairs)).toEqual(settings);
  expect(parseSettings(formatSettings(settings))).toEqual(settings);
  expect(() => parseSettings(['cost'])).toThrow('NAME=VALUE');
});

test.each([
  ['svm', { cost: 0 }, 'cost must be a number from 0.000001'],
  ['svm', { charNgrams: [5, 3] }, 'the shortest and the longest length'],
  ['svm', { classWeights: { a: -1 } }, 'balanced, or a number above 0'],
  ['forest', { trees: 1.5 }, 'trees must be a whole number from 1 to 10000, not 1.5'],
  ['logistic', { penalty: 'l3' }, 'one of l2, l1'],
  ['homer', { base: 'rakel' }, 'There is no base "rakel"'],
  ['homer', { base: 'tree', cost: 1 }, 'homer has no setting "cost"'],
  ['fasttext', { smote: true }, 'fasttext has no setting "smote"'],
  ['perceptron', {}, 'There is no learner "perceptron". Choose from vasttext, fasttext, svm'],
])('%s refuses %j', (name, settings, message) => {
  expect(() => findLearner(name).resolve(settings)).toThrow(message);
});
