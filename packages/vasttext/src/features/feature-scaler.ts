import { UserError } from '@threadsense/messages';
import type { Corpus } from '../contracts/corpus.js';

/** A scaler as it is saved. */
export type ScalerArrays = { readonly means: Float64Array; readonly deviations: Float64Array };

/** In standard deviations. One huge count must not outweigh everything else in a text. */
const largestValue = 4;

/** Standardises numeric features. */
export class FeatureScaler {
  private readonly scaled: Float32Array;

  constructor(readonly arrays: ScalerArrays) {
    this.scaled = new Float32Array(arrays.means.length);
  }

  /** Measures each feature's mean and standard deviation. */
  static fit({ examples, featureNames }: Corpus): FeatureScaler {
    const average = (term: (value: number, column: number) => number): Float64Array => {
      const sums = new Float64Array(featureNames.length);
      for (const { features = [] } of examples) {
        for (let column = 0; column < sums.length; column++) {
          sums[column] += term(features[column], column);
        }
      }
      return sums.map((sum) => sum / examples.length);
    };
    const means = average((value) => value);
    const deviations = average((value, column) => (value - means[column]) ** 2).map(Math.sqrt);
    // Nothing can be learnt from a constant, whose deviation is only rounding error. An infinite one silences it.
    const varies = (column: number): boolean => deviations[column] > Math.abs(means[column]) * 1e-9;
    return new FeatureScaler({
      means,
      deviations: deviations.map((value, column) => (varies(column) ? value : Infinity)),
    });
  }

  /** The result is valid until the next call. */
  scale(features: ArrayLike<number> = []): Float32Array {
    const { scaled } = this;
    const { means, deviations } = this.arrays;
    if (features.length !== scaled.length && scaled.length > 0) {
      throw new UserError(`The model takes ${scaled.length} numeric features, and was given ${features.length}.`);
    }
    for (let column = 0; column < scaled.length; column++) {
      const value = (features[column] - means[column]) / deviations[column];
      if (Number.isNaN(value)) {
        throw new UserError(`Numeric feature ${column + 1} is not a finite number.`);
      }
      scaled[column] = value > largestValue ? largestValue : value < -largestValue ? -largestValue : value;
    }
    return scaled;
  }
}
