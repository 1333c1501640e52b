import type { Classifier } from './classifier.js';
import type { Corpus } from './corpus.js';
import type { ModelFile } from '../files/model-file.js';

/** Told now and then how much of the training is done, from 0 to 1. */
export type ProgressListener = (done: number) => void;

/** A way to make classifiers. The same corpus and settings always give the same classifier. */
export interface Learner<Settings extends object = object, Trained extends Classifier = Classifier> {
  readonly name: string;
  /** Every setting that it takes. */
  readonly defaults: Settings;
  train(corpus: Corpus, settings?: Partial<Settings>, onProgress?: ProgressListener): Trained;
  load(file: ModelFile): Trained;
}
