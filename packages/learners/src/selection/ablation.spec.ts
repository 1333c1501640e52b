import { createCorpus } from '@threadsense/vasttext';
import { ablate } from '../index.js';

const corpus = createCorpus([{ text: 'hello', features: [1, 2, 3], labels: ['a'] }], {
  featureNames: ['net.followers', 'age', 'net.friends'],
});

test.each([
  [['net.*'], 'hello', ['age'], [2]],
  [['text', 'age'], '', ['net.followers', 'net.friends'], [1, 3]],
  [['features'], 'hello', [], []],
])('leaves out %j', (groups, text, featureNames, features) => {
  expect(ablate(corpus, groups)).toMatchObject({ featureNames, examples: [{ text, features, labels: ['a'] }] });
});

test('refuses a group that is not there, and leaving out everything', () => {
  expect(() => ablate(corpus, ['net'])).toThrow(
    'Cannot leave out "net": the corpus has text and the features net.followers',
  );
  expect(() => ablate(corpus, ['text', 'features'])).toThrow('nothing to learn from');
});
