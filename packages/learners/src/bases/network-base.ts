import { tokensOf, type ModelFile, type Task, type VastTextLearner } from '@threadsense/vasttext';
import { rule } from '../settings/rules.js';
import { charNgrams, stopWords } from '../vectors/vectoriser-settings.js';
import { classWeightsRule, commonSpace, type Base } from './base.js';

/** VastText or fastText as a base: each problem gets a network of its own. */
export function networkBase(learner: VastTextLearner, description: string): Base {
  // The network checks its own values. Those that are lists or maps need their shape checked first.
  const unchecked = Object.entries(learner.defaults).map(([name, value]) => [
    name,
    rule(value, 'anything', () => true),
  ]);
  return {
    name: learner.name,
    description,
    rules: { ...Object.fromEntries(unchecked), charNgrams, stopWords, classWeights: classWeightsRule },
    searchSpace: () => ({
      ...commonSpace,
      dimension: { least: 8, most: 100, log: true, integer: true },
      epochs: { least: 3, most: 40, log: true, integer: true },
      learningRate: { least: 0.02, most: 1, log: true },
      pooling: { choices: ['mean', 'sqrt'] },
    }),
    prepare: (corpus, settings) => ({
      shared: { parameters: null, arrays: {} },
      solve({ members, classes, classCount, weights }, onProgress) {
        const labels = Array.from({ length: classCount }, (_, kind) => String(kind));
        const examples = members.map((member, place) => {
          const { text, features } = corpus.examples[member];
          return { text, features, labels: [labels[classes[place]]], weight: weights[place] };
        });
        const part = { ...corpus, labels, multiLabel: false, examples };
        const model = learner.train(part, { ...settings, classWeights: {} }, onProgress);
        const { parameters, arrays } = model.state();
        return { parameters: { task: { labels, featureNames: model.featureNames }, network: parameters }, arrays };
      },
    }),
    open(_, solutions) {
      const networks = solutions.map(({ parameters, arrays }) => {
        const { task, network } = parameters as { task: Task; network: unknown };
        const file: Partial<ModelFile> = {
          ...task,
          multiLabel: false,
          learner: learner.name,
          parameters: network,
          arrays,
        };
        return learner.load(file as ModelFile);
      });
      return ({ text, features }) => {
        const input = { text: tokensOf(text), features };
        return (problem) => networks[problem].score(input);
      };
    },
  };
}
