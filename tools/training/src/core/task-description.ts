import type { ModelAnnotator } from '@threadsense/classifier-kit';
import type { labelSets } from '@threadsense/messages';
import type { Document } from '@threadsense/text-normalisation';
import type { Classifier, Corpus, Example } from '@threadsense/vasttext';
import type { DataFolder } from './data-folder.js';
import type { Row } from './row.js';
import type { Comparison } from './task.js';

/** A row as a learner takes it. */
export interface RowExample extends Example {
  readonly row: Row;
  readonly document: Document;
}

export interface RowCorpus extends Corpus {
  readonly examples: readonly RowExample[];
  /** Where the rows came from. */
  readonly data: DataFolder;
}

/** A test set of a message classifier. */
export interface Benchmark extends Comparison {
  /** By default the corpus's file of that name. */
  rows?(data: DataFolder, part: 'train' | 'test'): Row[];
  /**
   * `default` is the shipped decision. `priors` moves the scores to the label shares of the corpus's training part, as
   * `evaluate --priors` does. `thresholds` are those that were best on held-out rows of that part.
   */
  readonly decision: 'default' | 'priors' | 'thresholds';
  /** The labels that the corpus knows, if they are not the model's. */
  readonly labels?: readonly string[];
  /** Turns the model's labels into the corpus's. */
  relabel?(labels: readonly string[]): readonly string[];
  /** Scores both parts, each project with a model trained afresh without that project. */
  readonly leaveOneProjectOut?: boolean;
}

/** All that is particular to training one message classifier. */
export interface TaskDescription {
  readonly annotator: ModelAnnotator<keyof typeof labelSets>;
  readonly multiLabel?: boolean;
  /** The annotator's labels in another order. A cue model weighs the others against the last, so put the usual one there. */
  readonly labels?: readonly string[];
  /** From the kit's groups and the annotator's own. */
  readonly featureNames: readonly string[];
  /** What to learn from. Test texts are then taken out. */
  rows(data: DataFolder): Row[] | Promise<Row[]>;
  /** Called for each fold and for the whole. Return the model as it is shipped, such as `compact()`. */
  train(corpus: RowCorpus): Classifier | Promise<Classifier>;
  /** Held-out scores on these corpora set the calibration's slope. The first sets its level and the priors. */
  readonly calibrateOn: readonly string[];
  /** The label shares of real traffic, when no corpus has them. Calibrated scores are moved to these. */
  readonly priors?: readonly number[];
  /** The thresholds with the best held-out macro F1 on the first corpus above, or given ones. */
  readonly decision: 'macro-f1' | readonly number[];
  /** Fits thresholds to the F1 that the calibrated scores lead one to expect, which is steadier for very rare labels. */
  readonly expectedF1?: boolean;
  readonly benchmarks: readonly Benchmark[];
  /** 5 by default. */
  readonly folds?: number;
}
