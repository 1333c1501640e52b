import { createLexicon } from '../create-lexicon.js';
import type { Lexicon, Scores, Statistic } from '../lexicon.js';
import { numberIn, readRows, readText, splitRows, type RowFormat } from './lexicon-file.js';
import { polarity, polarityDimensions } from './polarity.js';

const hourglass = ['pleasantness', 'attention', 'sensitivity', 'aptitude'];
/** These dimensions are signed, so their minimum says something too. */
const hourglassStatistics: readonly Statistic[] = ['count', 'strength', 'maximum', 'minimum', 'last'];

const concepts: RowFormat<[string, Scores]> = {
  columns: 'concept, polarity, intensity (or concept, four dimensions, two moods, intensity)',
  read(row) {
    const [concept, ...cells] = row.filter(Boolean);
    const dimensions = cells.length > 2 ? cells.slice(0, hourglass.length).map(numberIn) : [];
    // The Python file has the polarity's name before its value, and CROSSMINER's copy does not.
    const [named, value] = dimensions.length ? cells.slice(6) : cells;
    const intensity = numberIn(/^(positive|negative)$/i.test(named ?? '') ? value : named);
    if (concept.startsWith('#') || [intensity, ...dimensions].some(Number.isNaN)) {
      return undefined;
    }
    const scores = Object.fromEntries(dimensions.map((score, index) => [hourglass[index], score]));
    return [concept.replaceAll('_', ' '), { ...scores, ...polarity(intensity) }];
  },
};

/** The Python file is read as data and never run: a row is a line's quoted strings. */
function pythonRow(line: string): string[] {
  return line.startsWith('senticnet[')
    ? Array.from(line.matchAll(/'([^']*)'|"([^"]*)"/g), ([, single, double]) => single ?? double)
    : [];
}

/**
 * SenticNet 5 (Cambria and others, 2018), with its phrases. Reads `senticnet5.py` or CROSSMINER's eight columns, which
 * have the four hourglass dimensions, or `senticnet5.txt`, which has polarity alone and leaves those features at zero.
 */
export function readSenticNet(file: string): Lexicon {
  const text = readText(file);
  const rows = /^senticnet\[/m.test(text) ? text.split(/\r\n?|\n/).map(pythonRow) : splitRows(text, file);
  return createLexicon({
    name: 'senticNet',
    dimensions: { ...polarityDimensions, ...Object.fromEntries(hourglass.map((name) => [name, hourglassStatistics])) },
    entries: readRows(file, concepts, rows),
  });
}
