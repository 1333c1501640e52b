import type { Explanation, Tokens } from '@threadsense/text-normalisation';

/** What a classifier is asked about. */
export interface Input {
  /** A string is tokenised on each use, so pass tokens when a text is used more than once. */
  readonly text: string | Tokens;
  /** Raw numbers in the order of `featureNames`. The learner scales them. */
  readonly features?: ArrayLike<number>;
}

/** What there is to learn: the labels, and the numeric features beside the text. */
export interface Task {
  readonly labels: readonly string[];
  /** True when a text may have several labels or none. */
  readonly multiLabel: boolean;
  readonly featureNames: readonly string[];
}

/** The arrays that a model file can hold. */
export type ModelArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** What a learner has learnt. */
export interface ModelState {
  /** Anything that survives JSON. */
  readonly parameters: unknown;
  readonly arrays: Readonly<Record<string, ModelArray>>;
}

/** A trained model. */
export interface Classifier extends Task {
  /** The name of the learner that can load it. */
  readonly learner: string;
  /** The label shares that its scores assume, where it knows them. Class weights move them from the corpus's. */
  readonly priors?: readonly number[];
  /** A new array with the probability of each of `labels`. They sum to one unless the task is multi-label. */
  score(input: Input): number[];
  /** How far each word and numeric feature pushed towards a label, strongest first. */
  explain?(input: Input, label: string): Explanation;
  state(): ModelState;
}
