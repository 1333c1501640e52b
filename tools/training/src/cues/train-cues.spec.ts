import { prepareDocument } from '@threadsense/code-detector';
import { encodeModel } from '@threadsense/vasttext';
import { DataFolder } from '../core/data-folder.js';
import type { RowExample } from '../core/task-description.js';
import { cueTrainer } from './cue-trainer.js';
import { writtenCorpus } from './written-examples.js';

const things = 'parser build installer manual editor cache linker theme'.split(' ');

function exampleOf(body: string, label: string, corpus: string): RowExample {
  const document = prepareDocument({ body });
  const row = { id: body, corpus, source: { body }, context: { place: 'response' as const }, labels: [label], raw: {} };
  return { text: document.tokens, labels: row.labels, row, document };
}

/** Half of these are negative, far more than of the traffic that the model is for. */
const examples = things.flatMap((thing) =>
  Object.entries({ terrible: 'negative', awful: 'negative', 'not awful': 'neutral', new: 'neutral' }).map(
    ([word, label]) => exampleOf(`the ${thing} is ${word}`, label, 'even'),
  ),
);
const corpus = {
  labels: ['negative', 'neutral'],
  multiLabel: false,
  featureNames: [],
  examples,
  data: new DataFolder(''),
};
const train = (share: number) => cueTrainer([], { priors: [share, 1 - share], epochs: 30 })(corpus);

describe('training a cue model', () => {
  const model = train(0.5);
  const negative = (text: string): number => model.score({ text })[0];

  it('carries what it learns over to listed words that it never saw, and to their negation', () => {
    expect(negative('the docs are atrocious')).toBeGreaterThan(0.8);
    expect(negative('the docs are not atrocious')).toBeLessThan(0.5);
    expect(negative('the docs are blue')).toBeLessThan(0.5);
  });

  it("scores at the shares of real traffic, not at the corpus's", () => {
    const odds = ([first, second]: number[]): number => first / second;
    const text = 'the cache is new';
    expect(odds(train(0.02).score({ text })) / odds(model.score({ text }))).toBeCloseTo(0.02 / 0.98, 4);
  });

  it('carries a written pair over from one group of people to another', () => {
    const sentences = { 'ban women': 'negative', 'ban tabs': 'neutral', 'thank women': 'neutral' };
    const written = Object.entries(sentences).map(([body, label]) => exampleOf(body, label, writtenCorpus));
    const taught = cueTrainer([], { priors: [0.5, 0.5], epochs: 100 })({ ...corpus, examples: written });
    const [group, thing] = ['ban refugees', 'ban spaces'].map((text) => taught.score({ text })[0]);
    expect(group).toBeGreaterThan(thing + 0.3);
  });

  it('gives the same bytes each time', () => {
    expect(Buffer.compare(encodeModel(train(0.5)), encodeModel(model))).toBe(0);
  });
});
