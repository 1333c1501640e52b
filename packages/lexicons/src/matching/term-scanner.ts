import type { Tokens } from '@threadsense/text-normalisation';
import type { LexiconDefinition } from '../lexicon.js';
import { absent, PhraseIndex } from './phrase-index.js';
import { PrefixIndex } from './prefix-index.js';

/** `scores` has a number for each dimension, and is overwritten by the next match. */
export type MatchVisitor = (scores: Float64Array, start: number, end: number) => void;

/** Walks a text's tokens and reports each term, with boosters and negation applied. */
export class TermScanner {
  readonly size: number;
  private readonly phrases: PhraseIndex;
  private readonly prefixes: PrefixIndex | undefined;
  private readonly modifiers: PhraseIndex | undefined;
  /** A booster's change in strength, by its value in `modifiers`. Negations come after them. */
  private readonly boosts: readonly number[];
  private readonly table: Float64Array;
  private readonly scores: Float64Array;
  private readonly positive: number;
  private readonly negative: number;

  constructor(definition: LexiconDefinition) {
    const dimensions = Object.keys(definition.dimensions);
    const entries = [...definition.entries];
    const prefixes = [...(definition.prefixes ?? [])];
    const boosters = [...(definition.modifiers?.boosters ?? [])];
    const termsOf = (pairs: readonly (readonly [string, unknown])[]): string[] => pairs.map(([term]) => term);

    this.phrases = new PhraseIndex(termsOf(entries));
    this.prefixes = prefixes.length ? new PrefixIndex(termsOf(prefixes), entries.length) : undefined;
    this.modifiers = definition.modifiers && new PhraseIndex([...termsOf(boosters), ...definition.modifiers.negations]);
    this.boosts = boosters.map(([, change]) => change);
    this.size = this.phrases.size + (this.prefixes?.size ?? 0);
    this.positive = dimensions.indexOf('positive');
    this.negative = dimensions.indexOf('negative');
    this.scores = new Float64Array(dimensions.length);
    this.table = new Float64Array((entries.length + prefixes.length) * dimensions.length);
    entries.concat(prefixes).forEach(([, scores], row) => {
      dimensions.forEach((name, column) => (this.table[row * dimensions.length + column] = scores[name] ?? 0));
    });
  }

  scan(tokens: Tokens, visit: MatchVisitor): void {
    const { phrases, prefixes, modifiers, scores, table } = this;
    let boost = 0;
    let negated = false;
    for (let start = 0; start < tokens.count;) {
      let row = phrases.longestAt(tokens, start);
      const end = row === absent ? start + 1 : phrases.end;
      const modifier = modifiers ? modifiers.longestAt(tokens, start) : absent;
      if (modifiers && modifier !== absent && modifiers.end >= end) {
        negated ||= modifier >= this.boosts.length;
        boost += this.boosts[modifier] ?? 0;
        start = modifiers.end;
        continue;
      }
      if (row === absent && prefixes) {
        row = prefixes.valueAt(tokens, start);
      }
      if (row !== absent) {
        for (let column = 0; column < scores.length; column++) {
          scores[column] = table[row * scores.length + column];
        }
        if (boost !== 0 || negated) {
          this.modify(boost, negated);
        }
        visit(scores, start, end);
      }
      boost = 0;
      negated = false;
      start = end;
    }
  }

  private modify(boost: number, negated: boolean): void {
    const { scores, positive, negative } = this;
    const boosted = (column: number): number => (scores[column] > 0 ? Math.max(0, scores[column] + boost) : 0);
    const praise = boosted(positive);
    scores[negative] = negated ? praise / 2 : boosted(negative);
    scores[positive] = negated ? 0 : praise;
  }
}
