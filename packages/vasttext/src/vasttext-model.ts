import { UserError } from '@threadsense/messages';
import type { Explanation } from '@threadsense/text-normalisation';
import type { Classifier, Input, ModelState, Task } from './contracts/classifier.js';
import { influences, strongestFirst } from './network/explain.js';
import { FeatureScaler, type ScalerArrays } from './features/feature-scaler.js';
import { quantise, type NetworkShape, type NetworkWeights } from './network/network-weights.js';
import { Network } from './network/network.js';
import type { VocabularyArrays } from './features/place-keys.js';
import type { VastTextSettings } from './settings.js';
import { Vectoriser } from './features/vectoriser.js';
import { Vocabulary } from './features/vocabulary.js';

/** What a VastText model saves. */
export interface VastTextState extends ModelState {
  readonly parameters: { settings: VastTextSettings; shape: NetworkShape; priors: readonly number[] };
  readonly arrays: VocabularyArrays & ScalerArrays & NetworkWeights;
}

/** A trained VastText or fastText model. */
export class VastTextModel implements Classifier {
  readonly labels: readonly string[];
  readonly multiLabel: boolean;
  readonly featureNames: readonly string[];
  readonly priors: readonly number[];
  readonly vectoriser: Vectoriser;
  private readonly network: Network;

  constructor(
    readonly learner: string,
    task: Task,
    { parameters, arrays }: VastTextState,
  ) {
    this.labels = task.labels;
    this.multiLabel = task.multiLabel;
    this.featureNames = task.featureNames;
    this.priors = parameters.priors;
    const { keys, pilots, means, deviations } = arrays;
    this.vectoriser = new Vectoriser(
      parameters.settings,
      new Vocabulary({ keys, pilots }),
      new FeatureScaler({ means, deviations }),
    );
    this.network = new Network(parameters.shape, arrays);
  }

  score(input: Input): number[] {
    return this.network.forward(this.vectoriser.vectorise(input));
  }

  explain(input: Input, label: string): Explanation {
    if (!this.labels.includes(label)) {
      throw new UserError(`The model has no label "${label}". Its labels are ${this.labels.join(', ')}.`);
    }
    const { words, features } = influences(this.network, this.vectoriser, input, this.labels.indexOf(label));
    const named = features.map((weight, column) => ({ name: this.featureNames[column], weight }));
    return { label, words: strongestFirst(words), features: strongestFirst(named) };
  }

  /** The document embedding. It is no longer than the layer after it is wide. */
  embed(input: Input): Float32Array {
    return this.network.merge(this.vectoriser.vectorise(input)).slice(0, this.network.shape.dimension);
  }

  /** The same model with an embedding of eight-bit numbers, a quarter of the size. */
  compact(): VastTextModel {
    return this.withWeights(quantise(this.network.shape, this.network.weights));
  }

  /** The same model with other weights of the same shape. */
  withWeights(weights: NetworkWeights): VastTextModel {
    const { parameters, arrays } = this.state();
    return new VastTextModel(this.learner, this, { parameters, arrays: { ...arrays, ...weights } });
  }

  state(): VastTextState {
    const { settings, vocabulary, scaler } = this.vectoriser;
    const { shape, weights } = this.network;
    return {
      parameters: { settings, shape, priors: this.priors },
      arrays: { ...vocabulary.arrays, ...scaler.arrays, ...weights },
    };
  }
}
