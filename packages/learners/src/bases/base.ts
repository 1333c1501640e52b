import type { SearchSpace } from '@threadsense/evaluation';
import type { Corpus, Input, ModelState, ProgressListener, Task } from '@threadsense/vasttext';
import { isBetween, rule, type SettingRules, type Settings } from '../settings/rules.js';

/** Some of a corpus's examples, by index, each with one class. There are at least two classes, and every class occurs. */
export interface Problem {
  readonly members: readonly number[];
  readonly classes: readonly number[];
  readonly classCount: number;
  /** How much each member counts. */
  readonly weights: readonly number[];
}

/** Answers problems about one input, by their number, with the probability of each class. */
export type Answerer = (problem: number) => number[];

/** Solves any number of single-label problems over one corpus, doing the work that they share once. */
export interface Base {
  readonly name: string;
  readonly description: string;
  readonly rules: SettingRules;
  searchSpace(task: Task): SearchSpace;
  /** The settings are complete and checked. `solve` may be called many times. */
  prepare(
    corpus: Corpus,
    settings: Settings,
  ): { shared: ModelState; solve(problem: Problem, onProgress: ProgressListener): ModelState };
  open(shared: ModelState, solutions: readonly ModelState[]): (input: Input) => Answerer;
}

export type ClassWeights = 'balanced' | Readonly<Record<string, number>>;

export const classWeightsRule = rule<ClassWeights>({}, 'balanced, or a number above 0 for each label', (weights) =>
  typeof weights === 'object' && weights !== null
    ? Object.values(weights).every((weight) => isBetween(weight, Number.MIN_VALUE, Number.MAX_VALUE))
    : weights === 'balanced',
);

/** What is worth tuning in every learner. */
export const commonSpace: SearchSpace = {
  wordNgrams: { least: 1, most: 3, integer: true },
  skipBigrams: { least: 0, most: 2, integer: true },
  charNgrams: { choices: [[], [3, 5]] },
  minCount: { least: 1, most: 20, log: true, integer: true },
  classWeights: { choices: [{}, 'balanced'] },
};
