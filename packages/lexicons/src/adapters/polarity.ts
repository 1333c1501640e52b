import type { Scores, Statistic } from '../lexicon.js';

/** The four features that CROSSMINER D3.3 (Tables 2, 12 and 13) takes from most dimensions. */
export const usualStatistics: readonly Statistic[] = ['count', 'strength', 'maximum', 'last'];

export const polarityDimensions = { positive: usualStatistics, negative: usualStatistics };

/** Splits a signed score, so that a negative strength is a magnitude like a positive one. */
export function polarity(score: number): Scores {
  return score < 0 ? { negative: -score } : { positive: score };
}
