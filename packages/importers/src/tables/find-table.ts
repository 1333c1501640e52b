import { countLines } from '../files/split-text.js';
import { parseRows, type Dialect } from './parse-rows.js';

/** How a CSV or TSV file is laid out. */
export interface TableLayout extends Dialect {
  /** The names of the columns, trimmed. */
  readonly header: readonly string[];
  /** Whether a space follows each separator. */
  readonly isSpaced: boolean;
  /** The index in the text, and the line, at which the rows start. */
  readonly start: number;
  readonly firstLine: number;
}

const delimiters = [',', '\t', ';', '|'];
/** Stands in for the separator of a table with one column, whose cells may hold any of the others. */
const noDelimiter = '\x1F';
const headerRows = 50;

/**
 * Finds the separator and the header, which may stand below a title.
 * @param rate says whether cells are a header or, as a number, how well they fit. The best row wins, then the first.
 */
export function findTable(head: string, rate: (cells: string[]) => boolean | number): TableLayout | undefined {
  const newline = /^[^\n]*\r[^\n]*\r(?!\n)/.test(head.slice(0, 4096)) || !head.includes('\n') ? '\r' : '\n';
  let best: { score: number; layout: TableLayout } | undefined;
  for (const delimiter of delimiters) {
    let rows = 0;
    parseRows(head, { delimiter, newline }, (cells, end) => {
      const header = cells.map((cell) => cell.trim());
      const fit = Number(rate(header));
      const score = fit + (header.filter(Boolean).length > 1 ? 0.5 : 0);
      if (fit > 0 && (!best || score > best.score || (score === best.score && end < best.layout.start))) {
        const isSpaced = cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(' '));
        const firstLine = countLines(head.slice(0, end), newline) + 1;
        best = {
          score,
          layout: {
            header,
            delimiter: header.length > 1 ? delimiter : noDelimiter,
            newline,
            isSpaced,
            start: end,
            firstLine,
          },
        };
      }
      return ++rows < headerRows;
    });
  }
  return best?.layout;
}
