import { scorePredictions, type Fold } from '@threadsense/evaluation';
import { chooseLabels, type Corpus } from '@threadsense/vasttext';
import { findLearner } from '../registry.js';
import type { Settings } from '../settings/rules.js';
import { ablate } from './ablation.js';

/** A learner with its settings, and the groups of features that it does not see. */
export interface Contender {
  readonly learner: string;
  readonly settings?: Settings;
  readonly without?: readonly string[];
}

/** A corpus and the ways in which it is split. */
export interface Benchmark {
  readonly corpus: Corpus;
  readonly folds: readonly Fold[];
}

export interface FoldResult {
  /** The labels given to each of the fold's test examples. */
  readonly predictions: readonly string[][];
  /** How long training took. */
  readonly seconds: number;
}

/** Tries contenders on the folds of one benchmark. */
export interface FoldRunner extends Benchmark {
  /** How many folds it works on at once. */
  readonly capacity: number;
  run(contender: Contender, fold: number): Promise<FoldResult>;
}

/** The scores that learners can be chosen by. Higher is better. */
export type Metric = 'macroF1' | 'microF1' | 'weightedF1' | 'accuracy';

export function runFold(benchmark: Benchmark, { learner, settings, without }: Contender, fold: number): FoldResult {
  const { train, test } = benchmark.folds[fold];
  const corpus = without?.length ? ablate(benchmark.corpus, without) : benchmark.corpus;
  const start = performance.now();
  const model = findLearner(learner).train({ ...corpus, examples: train.map((at) => corpus.examples[at]) }, settings);
  const seconds = (performance.now() - start) / 1000;
  return { predictions: test.map((at) => chooseLabels(model, model.score(corpus.examples[at]))), seconds };
}

/** Runs each fold on the calling thread. */
export function inlineRunner(benchmark: Benchmark): FoldRunner {
  return { ...benchmark, capacity: 1, run: async (contender, fold) => runFold(benchmark, contender, fold) };
}

/** The true labels of a fold's test examples. */
export function truthOf({ corpus }: Benchmark, { test }: Fold): (readonly string[])[] {
  return test.map((example) => corpus.examples[example].labels);
}

/** A contender's score on each fold. */
export function scoreFolds(runner: FoldRunner, contender: Contender, metric: Metric): Promise<number[]> {
  return Promise.all(
    runner.folds.map(async (fold, number) => {
      const { predictions } = await runner.run(contender, number);
      return scorePredictions(truthOf(runner, fold), predictions)[metric];
    }),
  );
}
