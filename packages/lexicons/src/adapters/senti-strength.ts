import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createLexicon } from '../create-lexicon.js';
import type { Lexicon, Scores } from '../lexicon.js';
import { readRows, scoredTerms, type RowFormat } from './lexicon-file.js';
import { polarity, polarityDimensions } from './polarity.js';

const encoding = 'windows-1252';
const scored = { ...scoredTerms, encoding };
const words: RowFormat<string> = { columns: 'one word', encoding, read: ([word]) => word };

/** On SentiStrength's scale, 1 and -1 mean no sentiment. */
const scoresOf = (strength: number): Scores => (Math.abs(strength) > 1 ? polarity(strength) : { objective: 1 });

/**
 * SentiStrength's tables (Thelwall, Buckley and Paltoglou, 2012), from the folder that holds `EmotionLookupTable.txt`.
 * The tables of idioms, emoticons, boosters and negating words are used when they are there.
 */
export function readSentiStrength(folder: string): Lexicon {
  const optional = <Entry>(name: string, format: RowFormat<Entry>): Entry[] =>
    existsSync(join(folder, name)) ? readRows(join(folder, name), format) : [];

  const terms = readRows(join(folder, 'EmotionLookupTable.txt'), scored);
  const isPrefix = ([term]: [string, number]): boolean => term.endsWith('*');
  // An emoticon is listed as -1, 0 or 1, and counts as the weakest sentiment.
  const emoticons = optional('EmoticonLookupTable.txt', scored).map(([face, sign]) => [face, 2 * sign] as const);
  const whole = [...optional('IdiomLookupTable.txt', scored), ...terms.filter((row) => !isPrefix(row)), ...emoticons];
  return createLexicon({
    name: 'sentiStrength',
    dimensions: { ...polarityDimensions, objective: ['count', 'strength'] },
    entries: whole.map(([term, strength]) => [term, scoresOf(strength)]),
    prefixes: terms.filter(isPrefix).map(([term, strength]) => [term.slice(0, -1), scoresOf(strength)]),
    modifiers: {
      boosters: optional('BoosterWordList.txt', scored),
      negations: optional('NegatingWordList.txt', words),
    },
  });
}
