import { readFileSync } from 'node:fs';
import { readModel } from '@threadsense/vasttext';
import { loadClassifier } from './index.js';

// These files stand for users' models. Add to them when a format changes, and never rewrite them.
const fixture = (name: string) => new URL(`../fixtures/${name}`, import.meta.url);
const expected = JSON.parse(readFileSync(fixture('scores.json'), 'utf8')) as Record<string, number[]>;

test.each(Object.entries(expected))('a %s model of format 1 still gives its scores', (name, scores) => {
  const model = loadClassifier(readModel(fixture(`${name}.model`)));
  expect(model.score({ text: 'the typo is a crash in the manual', features: [1] })).toEqual(
    scores.map((score) => expect.closeTo(score, 5)),
  );
});

test('a model of an unknown learner asks for an upgrade', () => {
  expect(() => loadClassifier({ ...readModel(fixture('svm.model')), learner: 'oracle' })).toThrow(
    /"oracle".*newer Threadsense/,
  );
});
