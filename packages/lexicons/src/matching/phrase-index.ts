import type { Tokens } from '@threadsense/text-normalisation';
import { termHashes } from './term-hashes.js';

const empty = -2;
/** The value of a phrase that is not there. */
export const absent = -1;

const extend = (phrase: number, token: number): number => (Math.imul(phrase, 0x01000193) + token) | 0;

/** Finds words and phrases among tokens by their hashes alone, in an open-addressed table. */
export class PhraseIndex {
  /** Where the phrase that `longestAt` last found ends. */
  end = 0;
  /** Three numbers a slot: the hash, the value, and whether a longer phrase starts so. */
  private readonly slots: Int32Array;
  private readonly mask: number;
  readonly size: number;

  /** Each term's value is its position in `terms`. */
  constructor(terms: readonly string[]) {
    const phrases = terms.map(termHashes);
    const tokenCount = phrases.reduce((total, phrase) => total + phrase.length, 0);
    this.mask = 2 ** Math.ceil(Math.log2(3 * tokenCount + 2)) - 1;
    this.slots = new Int32Array(3 * (this.mask + 1)).fill(empty);
    this.size = phrases.filter((phrase, value) => this.add(phrase, value)).length;
  }

  /** The value of the longest phrase that starts at a token, or `absent`. */
  longestAt({ hashes, count }: Tokens, start: number): number {
    const { slots } = this;
    let found = absent;
    let hash = 0;
    for (let index = start; index < count; index++) {
      hash = extend(hash, hashes[index]);
      const slot = this.slotOf(hash);
      if (slots[slot + 1] >= 0) {
        found = slots[slot + 1];
        this.end = index + 1;
      }
      if (slots[slot + 2] !== 1) {
        break;
      }
    }
    return found;
  }

  private add(phrase: readonly number[], value: number): boolean {
    let hash = 0;
    for (const [index, token] of phrase.entries()) {
      hash = extend(hash, token);
      const slot = this.slotOf(hash);
      this.slots[slot] = hash;
      if (index < phrase.length - 1) {
        this.slots[slot + 1] = Math.max(this.slots[slot + 1], absent);
        this.slots[slot + 2] = 1;
      } else if (this.slots[slot + 1] < 0) {
        this.slots[slot + 1] = value;
        return true;
      }
    }
    return false;
  }

  private slotOf(hash: number): number {
    const { slots, mask } = this;
    let index = hash & mask;
    while (slots[3 * index + 1] !== empty && slots[3 * index] !== hash) {
      index = (index + 1) & mask;
    }
    return 3 * index;
  }
}
