import { codeUnits } from './code-units.js';
import type { Tokens } from '../document.js';
import { CharacterClass, classOf, lowerCaseOf } from './characters.js';
import { clitics, contractionEnd, negatedVerbs, not } from './contractions.js';
import { mayJoinName, symbolPatterns, wordPatterns, type Pattern } from './patterns.js';
import { emptyHash, extendHash, finishHash } from './token-hash.js';
import { TokenList } from './token-list.js';

const { space, lower, upper, digit } = CharacterClass;
const [letterN, letterO, letterT] = [0x6e, 0x6f, 0x74];
const underscore = 0x5f;
const asterisk = 0x2a;
const firstNonLatinLetter = 0x370;
/** A pattern may take only a word's first part, and the rest is then scanned again; the limit keeps that linear. */
const longestName = 64;

/** Makes a text's tokens, and the counts that only the scan can make, since it folds case and repeated letters away. */
export class TokenScanner {
  readonly tokens: Tokens;
  words = 0;
  capitalWords = 0;
  elongatedWords = 0;
  nonLatinLetters = 0;
  private readonly list: TokenList;

  constructor(private readonly text: string) {
    this.list = new TokenList(text);
    this.scan(codeUnits(text), text.length);
    this.tokens = this.list.finish();
  }

  private scan(units: Uint16Array, length: number): void {
    for (let index = 0; index < length;) {
      const kind = units[index] === 0x20 ? space : classOf(units[index]);
      if (kind === space) {
        index++;
      } else {
        index = kind >= lower ? this.scanWord(units, index) : this.scanSymbol(index);
      }
    }
  }

  private scanWord(units: Uint16Array, start: number): number {
    let hash = emptyHash;
    let previous = 0;
    let beforePrevious = 0;
    let seen = 0;
    let elongated = false;
    let end = start;
    for (let code = units[end]; code !== 0x20; code = units[++end]) {
      let kind: number = lower;
      // Most characters are a to z, which need no table.
      if (code < 0x61 || code > 0x7a) {
        kind = classOf(code);
        if (kind < lower && (end - start > longestName || !joinsWord(units, end))) {
          break;
        }
        code = lowerCaseOf(code);
        this.nonLatinLetters += code >= firstNonLatinLetter ? 1 : 0;
      }
      seen |= 1 << kind;
      if (((code ^ previous) | (code ^ beforePrevious)) === 0 && (kind === lower || kind === upper)) {
        elongated = true;
      } else {
        hash = extendHash(hash, code);
      }
      beforePrevious = previous;
      previous = code;
    }
    const runsOn = units[end] !== 0x20 && classOf(units[end]) !== space && classOf(units[end + 1]) !== space;
    const matchEnd =
      (runsOn && mayJoinName(units[end])) || seen & (1 << digit) ? this.match(wordPatterns, start) : start;
    if (matchEnd > start) {
      return matchEnd;
    }
    this.words++;
    this.capitalWords += seen === 1 << upper && end - start > 1 ? 1 : 0;
    this.elongatedWords += elongated ? 1 : 0;
    if (runsOn) {
      contractionEnd.lastIndex = end;
      if (contractionEnd.test(this.text)) {
        return this.addContraction(start, end, contractionEnd.lastIndex, hash);
      }
    }
    const mayNegate = previous === letterT && (beforePrevious === letterN || beforePrevious === letterO);
    const verb = mayNegate ? negatedVerbs.get(finishHash(hash)) : undefined;
    return verb === undefined
      ? this.list.add(start, end, finishHash(hash))
      : this.list.add(this.list.add(start, end - 2, verb), end, not);
  }

  private addContraction(start: number, apostrophe: number, end: number, stemHash: number): number {
    const clitic = clitics.get(this.text.slice(apostrophe + 1, end).toLowerCase());
    if (clitic !== undefined) {
      return this.list.add(this.list.add(start, apostrophe, finishHash(stemHash)), end, clitic);
    }
    const verb = negatedVerbs.get(finishHash(extendHash(stemHash, letterT)));
    return this.list.add(this.list.add(start, apostrophe, verb ?? finishHash(stemHash)), end, not);
  }

  private scanSymbol(start: number): number {
    const code = this.text.charCodeAt(start);
    const patterns = symbolPatterns.get(code);
    const matchEnd = patterns ? this.match(patterns, start) : start;
    if (matchEnd > start) {
      return matchEnd;
    }
    const hash = extendHash(emptyHash, lowerCaseOf(code));
    return (this.text.codePointAt(start) ?? 0) > 0xffff
      ? this.list.add(start, start + 2, finishHash(extendHash(hash, this.text.charCodeAt(start + 1))))
      : this.list.add(start, start + 1, finishHash(hash));
  }

  /** Adds the token of the first pattern that matches, and gives its end; or gives `start`. */
  private match(patterns: readonly Pattern[], start: number): number {
    for (const { expression, token } of patterns) {
      expression.lastIndex = start;
      if (expression.test(this.text)) {
        const end = expression.lastIndex;
        if (token === undefined) {
          return end;
        }
        const hash = typeof token === 'number' ? token : token(this.text.slice(start, end));
        if (hash !== undefined) {
          return this.list.add(start, end, hash);
        }
      }
    }
    return start;
  }
}

/** Keeps snake_case names and masked words ("f**k") whole, but not the marks of emphasis around a word. */
function joinsWord(units: Uint16Array, index: number): boolean {
  const code = units[index];
  if (code !== underscore && code !== asterisk) {
    return false;
  }
  let next = index + 1;
  while (next < index + 4 && units[next] === code) {
    next++;
  }
  return classOf(units[next]) >= lower;
}
