import type { SearchSpace } from '@threadsense/evaluation';
import { UserError } from '@threadsense/messages';
import { fastText, vastText, type Classifier, type Learner, type ModelFile, type Task } from '@threadsense/vasttext';
import type { Base } from './bases/base.js';
import { networkBase } from './bases/network-base.js';
import { vectorBase } from './bases/vector-base.js';
import { openComposite, unpackComposite, type Composite } from './composite/composite-model.js';
import { trainComposite } from './composite/train-composite.js';
import { rbfSvm } from './estimators/kernel/rbf-svm.js';
import { denseSvm } from './estimators/linear/dense-svm.js';
import { linearSvm } from './estimators/linear/linear-svm.js';
import { logistic } from './estimators/linear/logistic.js';
import { naiveBayes } from './estimators/linear/naive-bayes.js';
import { nearestNeighbours } from './estimators/nearest-neighbours.js';
import { perceptron } from './estimators/perceptron.js';
import { boosting } from './estimators/trees/boosting.js';
import { decisionTree, extraTrees, randomForest } from './estimators/trees/forests.js';
import { choice, resolveSettings, type Settings } from './settings/rules.js';
import { binaryRelevance } from './strategies/binary-relevance.js';
import { cascade } from './strategies/cascade.js';
import { direct } from './strategies/direct.js';
import { homer } from './strategies/homer.js';
import { labelPowerset, rakel } from './strategies/powersets.js';
import type { Strategy } from './strategies/strategy.js';

/** A learner that knows its own settings. */
export interface TunableLearner extends Learner<Settings> {
  readonly description: string;
  /** Fills in the defaults. An unknown name or a bad value is a `UserError`. */
  resolve(settings?: Settings): Settings;
  /** What is worth tuning for a task, leaving out the settings that are `fixed`. */
  searchSpace(task: Task, fixed?: Settings): SearchSpace;
}

const networks = [
  [vastText, networkBase(vastText, 'embeddings and numeric features through a dense layer')],
  [fastText, networkBase(fastText, 'averaged embeddings of the text alone')],
] as const;
const vectorBases = [
  ...[linearSvm, rbfSvm, denseSvm, logistic, naiveBayes, nearestNeighbours],
  ...[decisionTree, randomForest, extraTrees, boosting, perceptron],
].map(vectorBase);
const bases = [...vectorBases, ...networks.map(([, base]) => base)];
const strategies: Strategy[] = [binaryRelevance, labelPowerset, homer, rakel, cascade];

function named<Item extends { readonly name: string }>(items: readonly Item[], name: unknown, what: string): Item {
  const item = items.find((candidate) => candidate.name === name);
  if (!item) {
    const names = items.map((candidate) => candidate.name).join(', ');
    throw new UserError(`There is no ${what} "${name}". Choose from ${names}.`);
  }
  return item;
}

function open(learner: string, task: Task, composite: Composite): Classifier {
  const [base, strategy] = [
    named(bases, composite.base, 'base'),
    named([direct, ...strategies], composite.strategy, 'strategy'),
  ];
  return openComposite(learner, task, composite, base, strategy);
}

/** A base on its own, which takes several labels one at a time, or a strategy over the base that its settings name. */
function compose(own: { base: Base; strategy?: undefined } | { base?: undefined; strategy: Strategy }): TunableLearner {
  const { name, description } = own.base ?? own.strategy;
  const baseOf = (settings: Settings): Base => own.base ?? named(bases, settings.base ?? linearSvm.name, 'base');
  const resolve = (settings: Settings = {}): Settings => {
    const base = baseOf(settings);
    const strategyRules = own.strategy && { base: choice(base.name), ...own.strategy.rules };
    return resolveSettings(name, { ...strategyRules, ...base.rules }, settings);
  };
  return {
    name,
    description,
    defaults: resolve(),
    resolve,
    searchSpace(task, fixed = {}) {
      const space = { ...own.strategy?.searchSpace, ...baseOf(fixed).searchSpace(task) };
      return Object.fromEntries(Object.entries(space).filter(([setting]) => fixed[setting] === undefined));
    },
    train(corpus, given, onProgress) {
      const strategy = own.strategy ?? (corpus.multiLabel ? binaryRelevance : direct);
      const settings = resolve(given);
      return open(name, corpus, trainComposite(corpus, baseOf(settings), strategy, settings, onProgress));
    },
    load: (file) => open(name, file, unpackComposite(file)),
  };
}

/** Every learner that `train --learner` knows. */
export const learners: readonly TunableLearner[] = [
  // A network takes one label or several by itself, and keeps its own model format.
  ...networks.map(([network, base]): TunableLearner => {
    const learner = compose({ base });
    return {
      ...learner,
      train: (corpus, settings, onProgress) => network.train(corpus, learner.resolve(settings), onProgress),
      load: (file) => network.load(file),
    };
  }),
  ...vectorBases.map((base) => compose({ base })),
  ...strategies.map((strategy) => compose({ strategy })),
];

/** The learner of a name. */
export function findLearner(name: string): TunableLearner {
  return named(learners, name, 'learner');
}

/** Opens the model file of any learner. */
export function loadClassifier(file: ModelFile): Classifier {
  if (!learners.some(({ name }) => name === file.learner)) {
    throw new UserError(
      `The model was made by the learner "${file.learner}". It is no classifier of texts, or needs a newer Threadsense.`,
    );
  }
  return findLearner(file.learner).load(file);
}
