import { readFileSync } from 'node:fs';
import type { Tokens } from './document.js';
import { CharacterClass, classAt, lowerCaseOf } from './tokens/characters.js';

const { lower, upper } = CharacterClass;
const rowBits = 17;
const [mostTokens, longestWord] = [120, 30];
const wordEdge = 0x20;

const rowOf = (key: number): number => Math.imul(key, 0x9e3779b1) >>> (32 - rowBits);

/** A logistic model of whether a text is in another language than English, from its words and their runs of letters. */
export class SpellingModel {
  /** The shipped weights: a signed byte for each row. */
  static readonly file = new URL('../assets/spelling.weights', import.meta.url);
  static readonly rows = 2 ** rowBits;
  /** What one unit of a weight is in log-odds. */
  static readonly step = 1 / 32;

  constructor(private readonly weights: ArrayLike<number> = new Int8Array(readFileSync(SpellingModel.file))) {}

  /** The rows whose weights add up to a text's odds. */
  static rowsOf({ text, count, starts, ends, hashes }: Tokens): number[] {
    const rows = [];
    for (let index = 0; index < Math.min(count, mostTokens); index++) {
      if (isPlainWord(text, starts[index], ends[index])) {
        rows.push(rowOf(hashes[index]));
        // A word with a capital may be a name, and says less.
        const mayBeName = index > 0 && classAt(text, starts[index]) === upper;
        addRuns(rows, text, starts[index], ends[index], !mayBeName);
      }
    }
    return rows;
  }

  /** The log-odds of another language, among equally many texts of both kinds. */
  odds(rows: readonly number[]): number {
    return rows.reduce((sum, row) => sum + this.weights[row], 0) * SpellingModel.step;
  }
}

/** `fooBar`, `x86` and links belong to no language. */
function isPlainWord(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const kind = classAt(text, at);
    if (kind !== lower && (kind !== upper || (at > start && classAt(text, at - 1) === lower))) {
      return false;
    }
  }
  return end - start <= longestWord;
}

/** Adds a word's runs of four letters, and perhaps those of three. Its edges count as letters. */
function addRuns(rows: number[], text: string, start: number, end: number, withShortRuns: boolean): void {
  // `run` holds the latest four letters, a byte each.
  for (let at = start, run = wordEdge; at <= end; at++) {
    const code = at < end ? lowerCaseOf(text.charCodeAt(at)) : wordEdge;
    run = (run << 8) | (code > 0x7f ? (code | 0x80) & 0xff : code);
    rows.push(rowOf(~run));
    if (withShortRuns) {
      rows.push(rowOf(run & 0xffffff));
    }
  }
}
