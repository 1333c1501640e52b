import { createLexicon } from '../create-lexicon.js';
import type { Lexicon, Scores } from '../lexicon.js';
import { numberIn, readRows, type RowFormat } from './lexicon-file.js';
import { polarityDimensions, usualStatistics } from './polarity.js';

interface Synset {
  readonly positive: number;
  readonly negative: number;
  readonly senses: readonly string[];
}

const synsets: RowFormat<Synset> = {
  columns: 'POS, ID, PosScore, NegScore, SynsetTerms',
  read([, , positiveCell, negativeCell, terms]) {
    const [positive, negative] = [numberIn(positiveCell), numberIn(negativeCell)];
    const senses = terms?.toLowerCase().split(/\s+/) ?? [];
    const fits = positive >= 0 && negative >= 0 && senses.length && senses.every((sense) => /.#\d+$/.test(sense));
    return fits ? { positive, negative, senses } : undefined;
  },
};

/**
 * SentiWordNet 3.0 (Baccianella, Esuli and Sebastiani, 2010). A term's scores are the mean over its senses and parts of
 * speech, each weighted by 1 / rank, since the first sense is the commonest.
 */
export function readSentiWordNet(file: string): Lexicon {
  const sums = new Map<string, { positive: number; negative: number; weight: number }>();
  for (const { positive, negative, senses } of readRows(file, synsets)) {
    for (const sense of senses) {
      const mark = sense.lastIndexOf('#');
      const term = sense.slice(0, mark).replaceAll('_', ' ');
      const weight = 1 / Math.max(1, Number(sense.slice(mark + 1)));
      const sum = sums.get(term) ?? { positive: 0, negative: 0, weight: 0 };
      sum.positive += weight * positive;
      sum.negative += weight * negative;
      sum.weight += weight;
      sums.set(term, sum);
    }
  }
  return createLexicon({
    name: 'sentiWordNet',
    dimensions: {
      ...polarityDimensions,
      subjective: usualStatistics,
      neutral: ['count'],
      objective: ['count', 'strength'],
    },
    entries: Array.from(sums, ([term, sum]) => [term, scoresOf(sum.positive / sum.weight, sum.negative / sum.weight)]),
  });
}

function scoresOf(positive: number, negative: number): Scores {
  const subjective = positive + negative;
  return { positive, negative, subjective, objective: Math.max(0, 1 - subjective), neutral: subjective === 0 ? 1 : 0 };
}
