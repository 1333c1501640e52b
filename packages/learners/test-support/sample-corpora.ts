import { createRandom, scorePredictions } from '@threadsense/evaluation';
import { chooseLabels, createCorpus, type Classifier, type Corpus } from '@threadsense/vasttext';

const cues: Record<string, string[]> = {
  bug: ['crash', 'broken', 'regression'],
  docs: ['typo', 'manual', 'readme'],
  idea: ['wish', 'proposal', 'feature'],
  question: ['wondering', 'unsure', 'confused'],
};
const filler = 'the a build in on parser server today with my our release when it'.split(' ');

/** Invented issue titles, in which each label shows by its own words. With `multiLabel`, a title has up to four. */
export function topicCorpus(count: number, seed: number, multiLabel = false): Corpus {
  const random = createRandom(seed);
  const labels = Object.keys(cues);
  const some = (words: string[], length: number): string[] => random.shuffle([...words]).slice(0, length);
  const examples = Array.from({ length: count }, (_, index) => {
    const own = multiLabel ? labels.filter(() => random.next() < 0.3) : [labels[index % labels.length]];
    return {
      text: random.shuffle([...own.flatMap((label) => some(cues[label], 2)), ...some(filler, 3)]).join(' '),
      labels: own,
    };
  });
  return createCorpus(examples, { labels, multiLabel });
}

/** Points of the square from -1 to 1, labelled by a rule, with a text that says nothing. */
export function planeCorpus(count: number, seed: number, isInside: (x: number, y: number) => boolean): Corpus {
  const random = createRandom(seed);
  const examples = Array.from({ length: count }, () => {
    const [x, y] = [2 * random.next() - 1, 2 * random.next() - 1];
    return { text: 'point', features: [x, y], labels: [isInside(x, y) ? 'inside' : 'outside'] };
  });
  return createCorpus(examples, { featureNames: ['x', 'y'] });
}

export function macroF1Of(model: Classifier, { examples }: Corpus): number {
  const predictions = examples.map((example) => chooseLabels(model, model.score(example)));
  return scorePredictions(
    examples.map(({ labels }) => labels),
    predictions,
  ).macroF1;
}
