import { createLexicon } from '../create-lexicon.js';
import type { Lexicon, LexiconDefinition, Statistic } from '../lexicon.js';
import { numberIn, readRows, type RowFormat } from './lexicon-file.js';
import { usualStatistics } from './polarity.js';

const emotions = ['anger', 'joy', 'sadness', 'fear', 'surprise', 'anticipation', 'disgust', 'trust'];
const categories = [...emotions, 'positive', 'negative'];

const isScore = (cell: string): boolean => numberIn(cell) >= 0 && numberIn(cell) <= 1;

/** Affect Intensity 0.5 has the score before the emotion; the other files have it after. */
const associations: RowFormat<{ term: string; category: string; score: number }> = {
  columns: 'word, emotion, score',
  resembles: (cells) =>
    cells.length === 3 && (cells.filter((cell) => categories.includes(cell)).length === 1 || cells.some(isScore)),
  read([term, second, third]) {
    const [name, cell] = Number.isNaN(numberIn(second)) ? [second, third] : [third, second];
    const category = name?.toLowerCase();
    return term && categories.includes(category) && isScore(cell)
      ? { term, category, score: numberIn(cell) }
      : undefined;
  },
};

function scoresByTerm(file: string): Map<string, Record<string, number>> {
  const terms = new Map<string, Record<string, number>>();
  for (const { term, category, score } of readRows(file, associations)) {
    terms.set(term.toLowerCase(), { ...terms.get(term.toLowerCase()), [category]: score });
  }
  return terms;
}

const each = (names: readonly string[], statistics: readonly Statistic[]): LexiconDefinition['dimensions'] =>
  Object.fromEntries(names.map((name) => [name, statistics]));

/**
 * The NRC Word-Emotion Association Lexicon (Mohammad and Turney, 2013). It lists no love, which Plutchik, whose emotions
 * it uses, defines as joy with trust. A listed word with no emotion is neutral.
 */
export function readNrcWordEmotion(file: string): Lexicon {
  return createLexicon({
    name: 'nrcWordEmotion',
    dimensions: each([...categories, 'love', 'neutral'], ['count']),
    entries: Array.from(scoresByTerm(file), ([term, scores]) => [
      term,
      { ...scores, love: scores.joy && scores.trust ? 1 : 0, neutral: emotions.some((name) => scores[name]) ? 0 : 1 },
    ]),
  });
}

/** The NRC Affect Intensity Lexicon 0.5 (Mohammad, 2018), with four emotions, or Emotion Intensity 1, with eight. */
export function readNrcAffectIntensity(file: string): Lexicon {
  const dimensions = each(emotions, usualStatistics);
  return createLexicon({ name: 'nrcAffectIntensity', dimensions, entries: scoresByTerm(file) });
}
