import { UserError } from '@threadsense/messages';
import type { Corpus } from '@threadsense/vasttext';

function isInGroup(feature: string, group: string): boolean {
  return group === 'features' || (group.endsWith('*') ? feature.startsWith(group.slice(0, -1)) : feature === group);
}

/**
 * The corpus without some groups of features. A model trained on it ignores them, or does not ask for them.
 * @param groups Each is `text`, `features` for all numeric ones, a feature's name, or the start of some names and `*`.
 */
export function ablate(corpus: Corpus, groups: readonly string[]): Corpus {
  const { featureNames } = corpus;
  const unknown = groups.find((group) => group !== 'text' && !featureNames.some((name) => isInGroup(name, group)));
  if (unknown !== undefined) {
    const available = featureNames.length > 0 ? `text and the features ${featureNames.join(', ')}` : 'only text';
    throw new UserError(`Cannot leave out "${unknown}": the corpus has ${available}.`);
  }
  const kept = [...featureNames.keys()].filter((at) => !groups.some((group) => isInGroup(featureNames[at], group)));
  if (groups.includes('text') && kept.length === 0) {
    throw new UserError(`Without ${groups.join(' and ')} there is nothing to learn from.`);
  }
  return {
    ...corpus,
    featureNames: kept.map((column) => featureNames[column]),
    examples: corpus.examples.map(({ features = [], ...example }) => ({
      ...example,
      text: groups.includes('text') ? '' : example.text,
      features: kept.map((column) => features[column]),
    })),
  };
}
