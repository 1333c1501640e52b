import { WordSet } from '@threadsense/classifier-kit';
import type { Tokens } from '@threadsense/text-normalisation';
import { clauseEnds, wordAt } from './grammar.js';
import { curses } from './insults.js';

export const oaths = new WordSet(
  curses,
  'damn damned dammit damnit goddamn goddammit darn dang crap shit hell bugger bloody fucking',
);
const exclaimed = new WordSet(oaths, 'oh ah aw well holy god hot it me yeah yes');
const afterExclamation = new WordSet(clauseEnds, 'i');
const praise =
  new WordSet(`good great nice cool awesome amazing brilliant beautiful excellent fantastic perfect impressive
  clever neat helpful useful fast genius hero legend love rock rocks`);

/** Skips the words of an exclamation in one direction, and tells whether the clause ends there. */
function standsAlone(tokens: Tokens, oath: number, step: number): boolean {
  let at = oath + step;
  while (Math.abs(at - oath) < 4 && exclaimed.has(wordAt(tokens, at))) {
    at += step;
  }
  return (step > 0 ? afterExclamation : clauseEnds).has(wordAt(tokens, at));
}

/** Whether this token is an oath at nobody, as in "Oh crap, my fault", or one that strengthens praise. */
export function isHarmlessOathAt(tokens: Tokens, at: number): boolean {
  return (
    oaths.has(wordAt(tokens, at)) &&
    (praise.has(wordAt(tokens, at + 1)) || (standsAlone(tokens, at, -1) && standsAlone(tokens, at, 1)))
  );
}
