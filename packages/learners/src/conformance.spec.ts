import { createRandom, randomSearch, sum } from '@threadsense/evaluation';
import { createCorpus, decodeModel, encodeModel, type Classifier, type Corpus } from '@threadsense/vasttext';
import fc from 'fast-check';
import { macroF1Of, planeCorpus, topicCorpus } from '../test-support/sample-corpora.js';
import { learners, loadClassifier, tuneLearner } from './index.js';

const [topics, unseenTopics] = [topicCorpus(160, 1), topicCorpus(80, 2)];
const few = topicCorpus(24, 3);

function expectProbabilities(model: Classifier, text: string): void {
  const scores = model.score({ text, features: model.featureNames.map(() => 1e30) });
  expect(scores.filter((score) => score >= 0 && score <= 1)).toHaveLength(model.labels.length);
  expect(model.multiLabel ? 1 : sum(scores)).toBeCloseTo(1, 5);
}

describe.each(learners)('$name', (learner) => {
  let model: Classifier;
  const progress: number[] = [];
  beforeAll(() => {
    model = learner.train(topics, {}, (done) => progress.push(done));
  });

  it('learns labels from words', () => {
    expect(model).toMatchObject({ learner: learner.name, labels: topics.labels, multiLabel: false });
    expect(macroF1Of(model, unseenTopics)).toBeGreaterThan(0.9);
  });

  it('learns several labels, or says that it cannot', () => {
    const train = () => learner.train(topicCorpus(240, 1, true));
    if (learner.name === 'cascade') {
      expect(train).toThrow('cascade needs one label for each example');
    } else {
      expect(macroF1Of(train(), topicCorpus(80, 2, true))).toBeGreaterThan(0.8);
    }
  });

  it('learns from numeric features, unless it is fastText', () => {
    const halfPlane = (count: number, seed: number) => planeCorpus(count, seed, (x, y) => x + y > 0);
    const trained = learner.train(halfPlane(200, 1));
    expect(macroF1Of(trained, halfPlane(100, 2)) > 0.85).toBe(learner.name !== 'fasttext');
    expectProbabilities(trained, '');
  });

  it('gives probabilities for any text', () => {
    const words = fc.array(fc.oneof(fc.constantFrom('crash', 'typo', 'the'), fc.string({ unit: 'binary' })));
    fc.assert(
      fc.property(words, (text) => expectProbabilities(model, text.join(' '))),
      { seed: 1, numRuns: 20 },
    );
  });

  it('answers the same after saving and loading, whatever was asked before', () => {
    const loaded = loadClassifier(decodeModel(encodeModel(model)));
    const backwards = unseenTopics.examples.toReversed().map((example) => loaded.score(example));
    expect(backwards.reverse()).toEqual(unseenTopics.examples.map((example) => model.score(example)));
  });

  it('gives the same bytes for the same seed, and leaves the corpus alone', () => {
    const [first, second] = [1, 2].map(() => Buffer.from(encodeModel(learner.train(few, { seed: 7 }))));
    expect(first.equals(second)).toBe(true);
    expect(few).toEqual(topicCorpus(24, 3));
  });

  it('reports progress that rises within 0 to 1', () => {
    expect(progress.length).toBeGreaterThan(0);
    expect([0, ...progress, 1]).toEqual([0, ...progress, 1].sort((left, right) => left - right));
  });

  it('copes with a fold that lacks some labels, or has a single example of one', () => {
    const without = (...labels: string[]): Corpus => ({
      ...few,
      examples: few.examples.filter((example, index) => index === 1 || !labels.includes(example.labels[0])),
    });
    for (const corpus of [without('bug', 'docs'), without('bug', 'idea', 'question')]) {
      const trained = learner.train(corpus);
      expectProbabilities(trained, 'crash');
      expect(trained.score({ text: 'crash broken' })[0]).toBeLessThan(0.25);
    }
  });

  it('leans towards a label with a heavy class weight', () => {
    const examples = [...'abb'.repeat(10)].map((label) => ({ text: 'all the same', labels: [label] }));
    const [plain, weighted] = [{}, { a: 10 }].map((classWeights) =>
      learner.train(createCorpus(examples), { classWeights }),
    );
    expect([plain, weighted].map((trained) => trained.score(examples[0])[0] > 0.5)).toEqual([false, true]);
    expect(weighted.priors?.[0]).toBeCloseTo(10 / 12, 6);
  });

  it('can be tuned from its defaults, past the opening trials', async () => {
    const folds = [{ train: [0], test: [1] }];
    const run = async () => ({ predictions: [['docs']], seconds: 0 });
    const candidates = new Set<string>();
    for await (const { candidate } of tuneLearner(
      { corpus: few, folds, capacity: 1, run },
      { learner: learner.name },
      { trials: 6 },
    )) {
      candidates.add(JSON.stringify(learner.resolve(candidate)));
    }
    expect(candidates.size).toBe(6);
  });

  it('takes any point of its search space, and refuses what it does not know', () => {
    const candidate = randomSearch(learner.searchSpace(few, { minCount: 1 }), [], createRandom(1));
    expect(candidate).not.toHaveProperty('minCount');
    expectProbabilities(learner.train(few, candidate), 'crash');
    expect(() => learner.train(few, { colour: 1 })).toThrow(`${learner.name} has no setting "colour"`);
    expect(() => learner.train(few, { minCount: 'many' })).toThrow('minCount must be a whole number');
  });
});
