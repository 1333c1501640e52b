import { createRandom } from '@threadsense/evaluation';
import { UserError } from '@threadsense/messages';
import type { Estimator } from '../estimators/estimator.js';
import { flag, wholeNumber, type SettingsOf } from '../settings/rules.js';
import { oversample } from '../vectors/smote.js';
import { SparseVectoriser, type VectoriserState } from '../vectors/sparse-vectoriser.js';
import { vectoriserRules } from '../vectors/vectoriser-settings.js';
import { classWeightsRule, commonSpace, type Base } from './base.js';

const sharedRules = {
  ...vectoriserRules,
  classWeights: classWeightsRule,
  smote: flag(false),
  seed: wholeNumber(1, 0, 2 ** 32 - 1),
};

const maxBytes = 4e9;

const numericSpace = { logFeatures: { choices: [false, true] }, featureWeight: { least: 0.1, most: 10, log: true } };

/** An estimator behind the vectoriser. A text is vectorised once, however many problems it is part of. */
export function vectorBase(estimator: Estimator): Base {
  const { name, description } = estimator;
  return {
    name,
    description,
    rules: { ...sharedRules, ...estimator.rules },
    searchSpace: ({ featureNames }) => ({
      ...commonSpace,
      ...(featureNames.length > 0 ? numericSpace : {}),
      ...estimator.searchSpace,
    }),
    prepare(corpus, given) {
      const settings = given as SettingsOf<typeof sharedRules>;
      const { vectoriser, rows } = SparseVectoriser.fit(corpus, settings);
      const { width, textWidth, state } = vectoriser;
      if (width === 0) {
        throw new UserError(
          `There is nothing to learn from: no numeric features, and no n-gram that occurs ${settings.minCount} or more times.`,
        );
      }
      const random = createRandom(settings.seed);
      return {
        shared: state,
        solve({ members, ...problem }, onProgress) {
          const bytes = width * (estimator.bytesPerColumn?.(problem.classCount, settings) ?? 24 * problem.classCount);
          if (bytes > maxBytes) {
            throw new UserError(
              `${name} would need ${Math.ceil(bytes / 1e9)} GB for ${problem.classCount} classes and ${width} features, and the limit is ${maxBytes / 1e9}. Check the labels, or lower maxVocabulary.`,
            );
          }
          const data = { ...problem, rows: members.map((member) => rows[member]), width, textWidth };
          return estimator.fit(settings.smote ? oversample(data, random) : data, settings, { random, onProgress });
        },
      };
    },
    open(shared, solutions) {
      const vectoriser = new SparseVectoriser(shared as VectoriserState);
      const predictors = solutions.map((solution) => estimator.open(solution));
      return (input) => {
        const vector = vectoriser.vectorise(input);
        return (problem) => predictors[problem](vector);
      };
    },
  };
}
