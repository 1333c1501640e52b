import { UserError } from '@threadsense/messages';
import type { ImportFile } from '@threadsense/provider-api';
import { notUtf8, recordLimit } from '../files/limits.js';
import { countLines } from '../files/split-text.js';
import type { TableLayout } from './find-table.js';
import { parseRows, type QuoteFault } from './parse-rows.js';

/** A row, with a cell for each column, and the line that it starts on; or the reason why it cannot be read. */
export type TableRow = { readonly line: number } & ({ readonly cells: readonly string[] } | { readonly cause: string });

/** How much text is parsed at a time, unless one row is longer. */
const usualReach = 256 * 1024;

const quoteFaults = {
  unclosed: 'a quoted cell is never closed',
  stray: 'a quoted cell is not closed, or holds a quotation mark that is not doubled',
};

/** Reads the rows below the header, a stretch at a time. Empty rows and repeats of the header are no rows. */
export async function* readTable(file: Pick<ImportFile, 'text'>, layout: TableLayout): AsyncGenerator<TableRow[]> {
  const reader = new RowReader(layout);
  let toSkip = layout.start;
  for await (const chunk of file.text()) {
    yield* reader.write(chunk.slice(toSkip), false);
    toSkip = Math.max(0, toSkip - chunk.length);
  }
  yield* reader.write('', true);
}

class RowReader {
  private pending = '';
  private line: number;
  /** A long row is tried again only when there is twice as much of it, so that time stays linear. */
  private retryAt = 0;

  constructor(private readonly layout: TableLayout) {
    this.line = layout.firstLine;
  }

  *write(chunk: string, isLast: boolean): Generator<TableRow[]> {
    this.pending += chunk;
    if (!isLast && this.pending.length < this.retryAt) {
      return;
    }
    const { newline } = this.layout;
    const lines = isLast ? this.pending + newline : this.pending.slice(0, this.pending.lastIndexOf(newline) + 1);
    const mayWait = !isLast && this.pending.length <= recordLimit;
    let used = 0;
    for (let reach = usualReach, done = false; !done;) {
      const rows: TableRow[] = [];
      const end = lines.indexOf(newline, used + reach) + 1 || lines.length;
      const [length, faulty] = this.readRows(lines.slice(used, end), mayWait || end < lines.length, rows);
      used += length;
      // The parser looks far ahead for the end of a faulty cell, so after one it is shown little text at first.
      reach = faulty ? 0 : Math.min(2 * reach + 64, length === 0 ? Infinity : usualReach);
      done = !faulty && end === lines.length;
      yield rows;
    }
    this.pending = this.pending.slice(used);
    this.retryAt = Math.min(2 * this.pending.length, recordLimit + 1);
    if (this.pending.length > recordLimit) {
      throw new UserError(`line ${this.line} is over 64 MB, so the rest of the file was not read`);
    }
  }

  /** Reads up to the first faulty line. Gives the length that it used, and whether there was one. */
  private readRows(text: string, mayWait: boolean, rows: TableRow[]): [number, boolean] {
    let start = 0;
    let faulty = false;
    parseRows(text, this.layout, (cells, end, fault) => {
      if (fault === 'unclosed' && mayWait) {
        return false;
      }
      const raw = text.slice(start, fault ? text.indexOf(this.layout.newline, start) + 1 : end);
      const row = fault ? this.salvage(raw, fault) : this.toRow(cells);
      if (row) {
        rows.push(raw.isWellFormed() ? row : { line: this.line, cause: notUtf8 });
      }
      this.line += countLines(raw, this.layout.newline);
      start += raw.length;
      faulty = fault !== undefined;
      return !faulty;
    });
    return [start, faulty];
  }

  /** Plain TSV has no quoting, so there a cell may simply start with a quotation mark. */
  private salvage(line: string, fault: QuoteFault): TableRow | undefined {
    const { delimiter, header } = this.layout;
    const cells = line.replace(/\r?\n$|\r$/, '').split(delimiter);
    const isPlain = (delimiter === '\t' || header.length === 1) && cells.length === header.length;
    return isPlain ? this.toRow(cells) : { line: this.line, cause: quoteFaults[fault] };
  }

  private toRow(written: string[]): TableRow | undefined {
    const { header, isSpaced } = this.layout;
    const cells = isSpaced ? written.map((cell) => cell.replace(/^ /, '')) : written;
    const filled = cells.findLastIndex((cell) => /\S/.test(cell)) + 1;
    if (filled === 0 || (header.length > 1 && header.every((name, index) => name === cells[index]?.trim()))) {
      return undefined;
    }
    if (filled > header.length) {
      const advice = 'a cell that holds the separator needs quotation marks';
      return { line: this.line, cause: `the row has ${filled} cells and the header ${header.length}; ${advice}` };
    }
    return {
      line: this.line,
      cells: cells.length === header.length ? cells : header.map((_, index) => cells[index] ?? ''),
    };
  }
}
