import type { Tokens } from '@threadsense/text-normalisation';
import type { Input } from '../contracts/classifier.js';
import { FeatureExtractor } from './feature-extractor.js';
import type { FeatureScaler } from './feature-scaler.js';
import { IntList } from './int-list.js';
import type { NetworkInput } from '../network/network.js';
import type { VastTextSettings } from '../settings.js';
import type { Vocabulary } from './vocabulary.js';

/**
 * What the sum of a text's embeddings is multiplied by. Known and unknown word features count alike, and one more
 * keeps it finite. Character n-grams do not count: they are parts of their word's embedding.
 */
export function poolingScale(pooling: VastTextSettings['pooling'], wordFeatures: number): number {
  return 1 / (pooling === 'mean' ? wordFeatures + 1 : Math.sqrt(wordFeatures + 1));
}

/** Turns inputs into what a trained network takes. There, a known word's row already includes its character n-grams. */
export class Vectoriser {
  readonly extractor: FeatureExtractor;
  private readonly list = new IntList();

  constructor(
    readonly settings: VastTextSettings,
    readonly vocabulary: Vocabulary,
    readonly scaler: FeatureScaler,
  ) {
    this.extractor = new FeatureExtractor(settings);
  }

  /** The arrays of the result are valid until the next call. */
  vectorise({ text, features }: Input): NetworkInput {
    const { extractor, list } = this;
    const words = extractor.words(text);
    list.length = 0;
    extractor.addWordFeatures(words, list);
    const scale = poolingScale(this.settings.pooling, list.length);
    for (let index = 0; extractor.hasSubwords && index < words.count; index++) {
      this.spellIfUnknown(words, index, list);
    }
    list.length = this.vocabulary.translateRange(list.items, 0, list.length, 0);
    return { rows: list.view(), scale, features: this.scaler.scale(features) };
  }

  /** Appends the character n-grams of a word that has no row. */
  spellIfUnknown(words: Tokens, index: number, list: IntList): void {
    if (this.vocabulary.rowOf(words.hashes[index]) === -1) {
      this.extractor.addSubwords(words, index, list);
    }
  }
}
