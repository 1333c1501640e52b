import {
  FeatureCounter,
  FeatureExtractor,
  FeatureScaler,
  Vocabulary,
  type Corpus,
  type Input,
  type ScalerArrays,
  type VocabularyArrays,
} from '@threadsense/vasttext';
import type { VectorShape } from './dataset.js';
import type { SparseVector } from './sparse-vector.js';
import type { VectoriserSettings } from './vectoriser-settings.js';

export interface VectoriserState {
  readonly parameters: VectoriserSettings;
  /** `rarities` are the inverse document frequencies, one for each n-gram's column. */
  readonly arrays: VocabularyArrays & ScalerArrays & { readonly rarities: Float32Array };
}

function signedLogarithms(features: ArrayLike<number> = []): number[] {
  return Array.from(features, (value) => Math.sign(value) * Math.log1p(Math.abs(value)));
}

/** Turns a text into counts or TF-IDF of its n-grams, followed by its standardised numeric features. */
export class SparseVectoriser implements VectorShape {
  readonly width: number;
  readonly textWidth: number;
  private readonly extractor: FeatureExtractor;
  private readonly vocabulary: Vocabulary;
  private readonly scaler: FeatureScaler;
  private readonly counts: Int32Array;
  private readonly found: Int32Array;

  constructor(readonly state: VectoriserState) {
    this.extractor = new FeatureExtractor(state.parameters);
    this.vocabulary = new Vocabulary(state.arrays);
    this.scaler = new FeatureScaler(state.arrays);
    this.textWidth = state.arrays.rarities.length;
    this.width = this.textWidth + state.arrays.means.length;
    [this.counts, this.found] = [new Int32Array(this.textWidth), new Int32Array(this.textWidth)];
  }

  /** Learns the vocabulary, the rarities and the scales from a corpus, and gives that corpus's vectors too. */
  static fit(corpus: Corpus, settings: VectoriserSettings): { vectoriser: SparseVectoriser; rows: SparseVector[] } {
    const { examples } = corpus;
    const extractor = new FeatureExtractor(settings);
    const hashes = examples.map(({ text }) => extractor.extract(text).slice());
    const counter = new FeatureCounter();
    hashes.forEach((list) => counter.add(list));
    const known = counter.frequent(settings.minCount, settings.maxVocabulary);
    const vocabulary = Vocabulary.of(known);
    const scaler = FeatureScaler.fit({
      ...corpus,
      examples: settings.logFeatures
        ? examples.map((example) => ({ ...example, features: signedLogarithms(example.features) }))
        : examples,
    });
    const rarities = new Float32Array(known.length === 0 ? 0 : vocabulary.size);
    const arrays = { ...vocabulary.arrays, ...scaler.arrays, rarities };
    const vectoriser = new SparseVectoriser({ parameters: settings, arrays });

    const rows = examples.map(({ features }, row) => vectoriser.count(hashes[row], features));
    const frequencies = new Int32Array(vectoriser.width);
    for (const { columns } of rows) {
      for (let entry = 0; entry < columns.length; entry++) {
        frequencies[columns[entry]]++;
      }
    }
    rarities.forEach((_, column) => (rarities[column] = 1 + Math.log((1 + rows.length) / (1 + frequencies[column]))));
    return { vectoriser, rows: rows.map((row) => vectoriser.weigh(row)) };
  }

  vectorise({ text, features }: Input): SparseVector {
    return this.weigh(this.count(this.extractor.extract(text), features));
  }

  /** Overwrites `hashes`. */
  private count(hashes: Int32Array, features: Input['features']): SparseVector {
    const { counts, found, textWidth } = this;
    const { logFeatures, featureWeight } = this.state.parameters;
    const scaled = this.scaler.scale(logFeatures ? signedLogarithms(features) : features);
    const known = textWidth === 0 ? 0 : this.vocabulary.translateRange(hashes, 0, hashes.length, 0);
    let distinct = 0;
    for (let place = 0; place < known; place++) {
      if (counts[hashes[place]]++ === 0) {
        found[distinct++] = hashes[place];
      }
    }
    const [columns, values] = [new Int32Array(distinct + scaled.length), new Float32Array(distinct + scaled.length)];
    columns.set(found.subarray(0, distinct).sort());
    for (let entry = 0; entry < distinct; entry++) {
      values[entry] = counts[columns[entry]];
      counts[columns[entry]] = 0;
    }
    // However many numeric features there are, together they weigh about as much as a text's TF-IDF.
    for (let feature = 0; feature < scaled.length; feature++) {
      columns[distinct + feature] = textWidth + feature;
      values[distinct + feature] = (scaled[feature] * featureWeight) / Math.sqrt(scaled.length);
    }
    return { columns, values };
  }

  /** Replaces counts by TF-IDF of unit length, with the logarithm of the term frequency. */
  private weigh(vector: SparseVector): SparseVector {
    const { columns, values } = vector;
    const { parameters, arrays } = this.state;
    const terms = parameters.weighting === 'counts' ? 0 : columns.length - arrays.means.length;
    let squares = 0;
    for (let entry = 0; entry < terms; entry++) {
      values[entry] = (values[entry] > 1 ? 1 + Math.log(values[entry]) : 1) * arrays.rarities[columns[entry]];
      squares += values[entry] * values[entry];
    }
    for (let entry = 0, scale = 1 / Math.sqrt(squares); entry < terms; entry++) {
      values[entry] *= scale;
    }
    return vector;
  }
}
