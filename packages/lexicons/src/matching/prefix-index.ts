import { tokenText, type Tokens } from '@threadsense/text-normalisation';
import { absent } from './phrase-index.js';

const rememberedWords = 100_000;

/** Finds the longest listed prefix of a word. That needs the word's text, so answers are remembered by its hash. */
export class PrefixIndex {
  private readonly values = new Map<string, number>();
  private readonly answers = new Map<number, number>();
  private readonly longest: number;

  /** Each prefix's value is `firstValue` plus its position. */
  constructor(prefixes: readonly string[], firstValue: number) {
    for (let index = prefixes.length - 1; index >= 0; index--) {
      this.values.set(prefixes[index].toLowerCase(), firstValue + index);
    }
    this.longest = prefixes.reduce((longest, prefix) => Math.max(longest, prefix.length), 0);
  }

  get size(): number {
    return this.values.size;
  }

  valueAt(tokens: Tokens, index: number): number {
    let value = this.answers.get(tokens.hashes[index]);
    if (value === undefined) {
      const word = tokenText(tokens, index).slice(0, this.longest).toLowerCase();
      for (let length = word.length; length > 0 && value === undefined; length--) {
        value = this.values.get(word.slice(0, length));
      }
      value ??= absent;
      if (this.answers.size >= rememberedWords) {
        this.answers.clear();
      }
      this.answers.set(tokens.hashes[index], value);
    }
    return value;
  }
}
