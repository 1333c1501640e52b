import { hashToken, tokenise, tokenText, type Tokens } from '@threadsense/text-normalisation';
import { IntList } from './int-list.js';
import { SimpleTokens } from './simple-tokens.js';

/** Which features are taken from a text. */
export interface FeatureSettings {
  /** `developer` is `tokenise`. `simple` only parts words from marks, and splits the text again if it is given tokens. */
  readonly tokeniser: 'developer' | 'simple';
  /** The longest run of words that is a feature: 1 for words alone, 0 for characters alone. */
  readonly wordNgrams: number;
  /** Two words with up to this many between them also count as a bigram. */
  readonly skipBigrams: number;
  /** The shortest and longest run of characters within a word, whose edges count as characters. Empty for none. */
  readonly charNgrams: readonly number[];
  /** Whether a text's start and end count as words. N-grams then show how it opens and closes, and a mean how long it is. */
  readonly edges: boolean;
  /** Words to remove first. */
  readonly stopWords: readonly string[];
}

/** Longer tokens are hashes, paths and the like, whose tails say nothing. */
const longestSpelling = 32;
const [subwordSeed, startHash, endHash] = [0x5bd1e995, 0x1b873593, 0x38495ab5];

/** The hash of a sequence, from the hash of its start and its next item. Model files depend on it. */
function extendHash(start: number, next: number): number {
  const mixed = Math.imul(start, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + next) | 0;
}

/** The tokens of an input's text. */
export function tokensOf(text: string | Tokens): Tokens {
  return typeof text === 'string' ? tokenise(text) : text;
}

function simpleTokensOf(text: string | Tokens): Tokens {
  return text instanceof SimpleTokens ? text : new SimpleTokens(typeof text === 'string' ? text : text.text);
}

/** Turns tokens into the hashes of their words, n-grams, skip-bigrams and character n-grams. */
export class FeatureExtractor {
  /** For each kind of word feature, where its words lie from the first. A skip-bigram is `[0, 2]`. */
  readonly patterns: readonly (readonly number[])[];
  readonly hasSubwords: boolean;
  /** How many marks stand before the words of a text, and how many after. */
  readonly margin: 0 | 1;
  private readonly split: (text: string | Tokens) => Tokens;
  private readonly charNgrams: readonly number[];
  private readonly stopWords: ReadonlySet<number>;
  private readonly found = new IntList();

  constructor(settings: Partial<FeatureSettings> = {}) {
    const { tokeniser, wordNgrams = 1, skipBigrams = 0, charNgrams = [], stopWords = [] } = settings;
    this.split = tokeniser === 'simple' ? simpleTokensOf : tokensOf;
    this.patterns = [
      ...Array.from({ length: wordNgrams }, (_, last) => [...Array(last + 1).keys()]),
      ...Array.from({ length: skipBigrams }, (_, gap) => [0, gap + 2]),
    ];
    this.margin = settings.edges ? 1 : 0;
    this.charNgrams = charNgrams;
    this.hasSubwords = charNgrams.length > 0;
    this.stopWords = new Set(
      stopWords.map((word) => (tokeniser === 'simple' ? new SimpleTokens(word).hashes[0] : hashToken(word))),
    );
  }

  /** Every feature of a text, as often as it occurs. The array is valid until the next call. */
  extract(text: string | Tokens): Int32Array {
    const words = this.words(text);
    this.found.length = 0;
    this.addWordFeatures(words, this.found);
    for (let index = 0; this.hasSubwords && index < words.count; index++) {
      this.addSubwords(words, index, this.found);
    }
    return this.found.view();
  }

  /** The tokens of a text that are not stop words. */
  words(text: string | Tokens): Tokens {
    const tokens = this.split(text);
    if (this.stopWords.size === 0) {
      return tokens;
    }
    const kept = [...Array(tokens.count).keys()].filter((index) => !this.stopWords.has(tokens.hashes[index]));
    const pick = (values: ArrayLike<number>): Int32Array => Int32Array.from(kept.map((index) => values[index]));
    const { starts, ends, hashes } = tokens;
    return { text: tokens.text, count: kept.length, starts: pick(starts), ends: pick(ends), hashes: pick(hashes) };
  }

  /** Appends the features of each of `patterns` in turn, from the start of the text to its end. */
  addWordFeatures(words: Tokens, list: IntList): void {
    const { hashes } = words;
    const count = words.count + 2 * this.margin;
    const items = list.reserve(count * Math.max(1, this.patterns.length));
    // Single words come first, and are also what the longer features are built from.
    const first = list.length;
    if (this.margin > 0) {
      items[first] = startHash;
      items[first + count - 1] = endHash;
    }
    for (let index = 0, at = first + this.margin, end = words.count; index < end; index++) {
      items[at + index] = hashes[index];
    }
    for (const offsets of this.patterns) {
      const start = list.length;
      const places = Math.max(0, count - offsets[offsets.length - 1]);
      for (let word = 1; word < offsets.length; word++) {
        const offset = offsets[word];
        const from = word === 1 ? first : start;
        for (let place = 0; place < places; place++) {
          items[start + place] = extendHash(items[from + place], items[first + place + offset]);
        }
      }
      list.length += places;
    }
  }

  /** Appends the character n-grams of one word. */
  addSubwords(words: Tokens, index: number, list: IntList): void {
    const [shortest, longest] = this.charNgrams;
    const spelling = ` ${tokenText(words, index).slice(0, longestSpelling)} `;
    const items = list.reserve(spelling.length * longest);
    for (let start = 0; start + shortest <= spelling.length; start++) {
      const end = Math.min(start + longest, spelling.length);
      for (let at = start, hash = subwordSeed; at < end; at++) {
        hash = extendHash(hash, spelling.charCodeAt(at));
        if (at - start + 1 >= shortest) {
          items[list.length++] = hash;
        }
      }
    }
  }
}
