import {
  choice,
  flag,
  isBetween,
  realNumber,
  rule,
  wholeNumber,
  type Rule,
  type SettingsOf,
} from '../settings/rules.js';

function isLengthRange(range: unknown): boolean {
  if (!Array.isArray(range) || !range.every(Number.isInteger)) {
    return false;
  }
  return range.length === 0 || (range.length === 2 && isBetween(range[0], 1, 10) && isBetween(range[1], range[0], 10));
}

export const charNgrams = rule<number[]>([], 'the shortest and the longest length, from 1 to 10', isLengthRange);

/** A list of one word, or of words that look like numbers, arrives from the command line as something else. */
export const stopWords: Rule<string[]> = {
  initial: [],
  expected: 'words',
  read: (words) => [words].flat().map(String),
};

export const vectoriserRules = {
  wordNgrams: wholeNumber(2, 0, 10),
  skipBigrams: wholeNumber(0, 0, 10),
  charNgrams,
  stopWords,
  minCount: wholeNumber(2, 1, 1e6),
  maxVocabulary: wholeNumber(1e6, 1, 1e8),
  weighting: choice('tf-idf', 'counts'),
  logFeatures: flag(false),
  featureWeight: realNumber(1, 1e-3, 1e3),
};

export type VectoriserSettings = SettingsOf<typeof vectoriserRules>;
