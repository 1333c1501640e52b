import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describeError, UserError } from '@threadsense/messages';
import Papa from 'papaparse';

/** The largest published lexicon, SenticNet's Python file, has 17 MB. */
const maximumBytes = 256 * 2 ** 20;

/** How one kind of lexicon file is laid out. */
export interface RowFormat<Entry> {
  /** The columns, for error messages. */
  readonly columns: string;
  readonly encoding?: string;
  /** Undefined when the cells are not a row of this format. */
  read(cells: readonly string[]): Entry | undefined;
  /** Tells a damaged first entry from a header, where neither has a number. */
  resembles?(cells: readonly string[]): boolean;
}

/** A decimal point or comma; NaN for anything else, an empty cell included. */
export function numberIn(cell: string | undefined): number {
  return cell && /^[-+−]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i.test(cell)
    ? Number(cell.replace(',', '.').replace('−', '-'))
    : NaN;
}

/** Rows of a term and its score. Further columns are remarks. */
export const scoredTerms: RowFormat<[term: string, score: number]> = {
  columns: 'term, score',
  read: ([term, score]) => (term && !Number.isNaN(numberIn(score)) ? [term, numberIn(score)] : undefined),
  resembles: ([, score = '']) => /^(\P{L}*\p{Nd}\P{L}*|#.*|n\/?a|nan|-?inf(inity)?)$/iu.test(score),
};

/** The text of a file, which may be gzipped, with accents joined to their letters as they are in messages. */
export function readText(file: string, encoding = 'utf-8'): string {
  try {
    const bytes = readFileSync(file);
    const plain = /\.gz$/i.test(file) ? gunzipSync(bytes, { maxOutputLength: maximumBytes }) : bytes;
    if (plain.length > maximumBytes || plain.includes(0)) {
      throw new Error(`it is not ${encoding} text of at most ${maximumBytes / 2 ** 20} MB`);
    }
    return new TextDecoder(encoding, { fatal: true }).decode(plain).normalize();
  } catch (error) {
    throw new UserError(`Cannot read the lexicon ${file}: ${describeError(error)}`);
  }
}

/**
 * The entries of a table. Prose and headers before the first entry are passed over, as are empty rows and `#` comments;
 * any other row that does not fit is an error.
 */
export function readRows<Entry>(
  file: string,
  format: RowFormat<Entry>,
  rows = splitRows(readText(file, format.encoding), file),
): Entry[] {
  const entries: Entry[] = [];
  rows.forEach((cells, index) => {
    const first = cells.find(Boolean);
    const entry = first === undefined ? undefined : format.read(cells);
    if (entry !== undefined) {
      entries.push(entry);
    } else if (first && !first.startsWith('#') && (entries.length || hasScore(cells) || format.resembles?.(cells))) {
      const found = JSON.stringify(cells.join(' | ').slice(0, 80));
      throw new UserError(`${file}, line ${index + 1}: expected ${format.columns}, but found ${found}`);
    }
  });
  if (!entries.length) {
    throw new UserError(`${file} has no rows of ${format.columns}`);
  }
  return entries;
}

const hasScore = (cells: readonly string[]): boolean => cells.slice(1).some((cell) => !Number.isNaN(numberIn(cell)));

/** Lexica are published with tabs and no quoting. A spreadsheet saves them with commas or semicolons, and quotes. */
export function splitRows(text: string, file: string): string[][] {
  const lines = text.split(/\r\n?|\n/);
  const linesWith = (separator: string): number => lines.filter((line) => line.includes(separator)).length;
  const delimiter = ['\t', ';', ',', '|'].find((separator) => 2 * linesWith(separator) > lines.filter(Boolean).length);
  if (delimiter === undefined || delimiter === '\t') {
    return lines.map((line) => line.split('\t').map(unquoted));
  }
  const { data, errors } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n', transform: unquoted });
  if (errors.length > 0) {
    throw new UserError(`${file}, line ${(errors[0].row ?? 0) + 1}: ${errors[0].message}`);
  }
  return data;
}

function unquoted(cell: string): string {
  const text = cell.trim();
  return text.length > 1 && text.startsWith('"') && text.endsWith('"') ? text.slice(1, -1).replaceAll('""', '"') : text;
}
