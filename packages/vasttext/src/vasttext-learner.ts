import { UserError } from '@threadsense/messages';
import type { Corpus } from './contracts/corpus.js';
import { fold } from './network/fold.js';
import type { Learner, ProgressListener } from './contracts/learner.js';
import type { ModelFile } from './files/model-file.js';
import type { NetworkWeights } from './network/network-weights.js';
import { completeSettings, defaultSettings, type VastTextSettings } from './settings.js';
import { trainNetwork } from './training/train-network.js';
import { TrainingSet } from './training/training-set.js';
import { VastTextModel, type VastTextState } from './vasttext-model.js';

/** Finds the weights of a network. */
export type Backend = (set: TrainingSet, onProgress?: ProgressListener) => NetworkWeights;

/** Sound runs stay far below this. Beyond it every score is 0 or 1, and overflow is near. */
const largestWeight = 1e5;

function isSound(matrix: ArrayLike<number>): boolean {
  for (let at = 0; at < matrix.length; at++) {
    if (!(Math.abs(matrix[at]) < largestWeight)) {
      return false;
    }
  }
  return true;
}

/** Trains VastText networks. The back end changes how the weights are found, and nothing about the model. */
export class VastTextLearner implements Learner<VastTextSettings, VastTextModel> {
  constructor(
    readonly name: 'vasttext' | 'fasttext',
    readonly defaults: VastTextSettings,
    private readonly backend: Backend = trainNetwork,
  ) {}

  train(corpus: Corpus, settings?: Partial<VastTextSettings>, onProgress?: ProgressListener): VastTextModel {
    const task = this.name === 'fasttext' ? { ...corpus, featureNames: [] } : corpus;
    const set = new TrainingSet(task, completeSettings(this.defaults, settings));
    const [shape, weights] = fold(set.shape, this.backend(set, onProgress));
    if (!Object.values(weights).every(isSound)) {
      throw new UserError(`Training diverged at a learning rate of ${set.settings.learningRate}. Lower it.`);
    }
    set.foldSubwords(weights.embedding, shape.dimension);
    return new VastTextModel(this.name, task, {
      parameters: { settings: set.settings, shape, priors: set.priors },
      arrays: { ...set.vectoriser.vocabulary.arrays, ...set.vectoriser.scaler.arrays, ...weights },
    });
  }

  load(file: ModelFile): VastTextModel {
    if (!isVastText(file)) {
      throw new UserError(`The model was made by the learner "${file.learner}", not by VastText.`);
    }
    return new VastTextModel(file.learner, file, file as unknown as VastTextState);
  }
}

/** Text and numeric features, through a dense layer. */
export const vastText = new VastTextLearner('vasttext', defaultSettings);

/** The same network on text alone, split simply. Numeric features are ignored. */
export const fastText = new VastTextLearner('fasttext', { ...defaultSettings, tokeniser: 'simple' });

/** Whether `vastText.load` can open a file. */
export function isVastText({ learner }: ModelFile): boolean {
  return learner === vastText.name || learner === fastText.name;
}
