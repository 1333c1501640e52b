import { tokenise } from '@threadsense/text-normalisation';
import { corporaOf, readSplit } from './corpora.js';
import { scoreOn, settingsOf, trainTuned } from './protocol.js';

const rows = (...texts: string[]) => texts.map((text) => ({ text, label: text.includes('thanks') ? 'glad' : 'cross' }));

test.each(['svm', 'fasttext'])('%s is trained on the training part alone and scored on the other', (learner) => {
  const split = { train: Array(20).fill(rows('thanks a lot', 'broken a lot')).flat(), test: rows('thanks', 'broken') };
  const { train, test } = corporaOf(split, ({ text }) => ({ text: tokenise(text) }));
  const model = trainTuned(learner, settingsOf([1, 0, 1]), train, 'macroF1');
  expect(train.examples).toHaveLength(40);
  expect(scoreOn(model, test)).toMatchObject({ examples: 2, macroF1: 1 });
});

test('a missing corpus names the option that finds it', () => {
  expect(() => readSplit('nowhere', 'spam/honeypot')).toThrow(/nowhere.*train.jsonl.gz does not exist.*--data/);
});
