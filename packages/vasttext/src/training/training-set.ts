import type { Random } from '@threadsense/evaluation';
import { UserError } from '@threadsense/messages';
import { ClassWeights, type Lesson } from './class-weights.js';
import type { Corpus } from '../contracts/corpus.js';
import { dropRows } from './dropout.js';
import { FeatureCounter } from '../features/feature-counter.js';
import { FeatureExtractor } from '../features/feature-extractor.js';
import { FeatureScaler } from '../features/feature-scaler.js';
import { IntList } from '../features/int-list.js';
import type { NetworkShape } from '../network/network-weights.js';
import type { NetworkInput } from '../network/network.js';
import type { VastTextSettings } from '../settings.js';
import { poolingScale, Vectoriser } from '../features/vectoriser.js';
import { Vocabulary } from '../features/vocabulary.js';

/** In a small corpus every word helps. In a large one, rare features cost much time and add little. */
const automaticMinCount = (examples: number): number => (examples < 10_000 ? 1 : examples < 50_000 ? 2 : 3);

/** A corpus as numbers, ready for any back end to train a network on. */
export class TrainingSet {
  readonly size: number;
  readonly shape: NetworkShape;
  readonly vectoriser: Vectoriser;
  /** The label shares that the trained network's scores will assume. */
  readonly priors: readonly number[];
  /** What each example teaches. */
  readonly lessons: readonly Lesson[];
  /** The rows of all examples, end to end, and where each example's rows start. */
  private readonly rows = new IntList();
  private readonly starts: Int32Array;
  private readonly scales: Float32Array;
  private readonly kept = new IntList();
  /** The hashes of each word's character n-grams, by the word's hash. */
  private readonly spellings = new Map<number, Int32Array>();

  constructor(
    private readonly corpus: Corpus,
    readonly settings: VastTextSettings,
  ) {
    const { labels, multiLabel, featureNames, examples } = corpus;
    const { dimension, hidden, maxVocabulary } = settings;
    const minCount = settings.minCount === 'auto' ? automaticMinCount(examples.length) : settings.minCount;
    this.size = examples.length;
    const classWeights = new ClassWeights(corpus, settings.classWeights);
    this.priors = classWeights.priors;
    this.lessons = examples.map((example) => classWeights.lesson(example));
    this.starts = new Int32Array(this.size + 1);
    this.scales = new Float32Array(this.size);
    const extractor = new FeatureExtractor(settings);
    this.extractFeatures(extractor);

    const counter = new FeatureCounter();
    counter.add(this.rows.view());
    const frequent = counter.frequent(minCount, maxVocabulary);
    if (featureNames.length === 0 && extractor.extract('').length >= frequent.length) {
      throw new UserError(
        `There is nothing to learn from: no numeric features, and no word with a count of ${minCount} or more.`,
      );
    }
    const vocabulary = Vocabulary.of(frequent);
    this.translate(vocabulary);
    this.vectoriser = new Vectoriser(settings, vocabulary, FeatureScaler.fit(corpus));
    const features = featureNames.length;
    const width = hidden === 'auto' ? features && Math.max(2, dimension >> 1) : hidden;
    this.shape = { rows: vocabulary.size, dimension, features, hidden: width, outputs: labels.length, multiLabel };
  }

  /** One example's input, after dropout. Its arrays are valid until the next call. */
  input(index: number, random: Random): NetworkInput {
    const input = {
      rows: this.rows.items.subarray(this.starts[index], this.starts[index + 1]),
      scale: this.scales[index],
      features: this.vectoriser.scaler.scale(
        this.shape.features > 0 ? this.corpus.examples[index].features : undefined,
      ),
    };
    return this.settings.dropout > 0 ? dropRows(input, this.settings.dropout, random, this.kept) : input;
  }

  /** Adds each known word's character n-grams into the word's own row, so that prediction needs one look-up for it. */
  foldSubwords(embedding: Float32Array | Int8Array, dimension: number): void {
    const { vocabulary } = this.vectoriser;
    for (const [word, subwords] of this.spellings) {
      const row = vocabulary.rowOf(word);
      for (const subword of row === -1 ? [] : subwords) {
        const part = vocabulary.rowOf(subword);
        for (let column = 0; part !== -1 && column < dimension; column++) {
          embedding[row * dimension + column] += embedding[part * dimension + column];
        }
      }
    }
  }

  private extractFeatures(extractor: FeatureExtractor): void {
    const { rows, spellings } = this;
    this.corpus.examples.forEach(({ text }, example) => {
      const words = extractor.words(text);
      extractor.addWordFeatures(words, rows);
      this.scales[example] = poolingScale(this.settings.pooling, rows.length - this.starts[example]);
      for (let index = 0; extractor.hasSubwords && index < words.count; index++) {
        const known = spellings.get(words.hashes[index]);
        if (known) {
          rows.append(known);
        } else {
          const start = rows.length;
          extractor.addSubwords(words, index, rows);
          spellings.set(words.hashes[index], rows.items.slice(start, rows.length));
        }
      }
      this.starts[example + 1] = rows.length;
    });
  }

  private translate(vocabulary: Vocabulary): void {
    const { starts } = this;
    for (let example = 0, start = 0; example < this.size; example++) {
      const end = starts[example + 1];
      starts[example + 1] = vocabulary.translateRange(this.rows.items, start, end, starts[example]);
      start = end;
    }
  }
}
