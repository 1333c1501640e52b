import { statSync } from 'node:fs';
import { findTable, openFile, readTable } from '@threadsense/importers';
import type { OpenFile, TableLayout } from '@threadsense/importers';
import { describeError, isUserError, UserError } from '@threadsense/messages';
import { warn } from '../../terminal/output.js';
import { reportRefusals } from '../../terminal/refusals.js';
import type { RowOptions } from '../corpus-options.js';
import { attempt } from './attempt.js';
import { fieldNames, foldName } from './field-names.js';
import { parseObject } from './field-values.js';
import { readJsonLines } from './json-lines.js';
import { RecordReader } from './record-reader.js';
import type { BadRow, Row } from './row.js';
import { hasLabelWord, readTextLines } from './text-lines.js';

type Batches = AsyncGenerator<(Row | BadRow)[]>;

/** What messages call a path. */
export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** Reports a row that cannot be used, which sets the exit code. */
export function refuse(path: string, { line, cause }: BadRow): void {
  reportRefusals([{ place: `${nameOf(path)}:${line}`, cause }]);
}

/**
 * Reads JSON Lines, a table or lines of text, whichever the file holds.
 * @param labelled Whether it is a corpus. If not, any file is lines of text unless it is clearly something else.
 */
export async function* readRows(path: string, options: RowOptions, labelled: boolean): Batches {
  if (path !== '-' && statSync(path).isDirectory()) {
    throw new UserError(`${path} is a folder; name a file in it.`);
  }
  let file: OpenFile | undefined;
  try {
    file = await openFile(path, options.encoding, {
      byLine: path === '-' && !labelled && options.textField === undefined,
    });
    yield* chooseReader(file, options, labelled);
  } catch (error) {
    const isAboutFile = isUserError(error) || (error as NodeJS.ErrnoException).code?.startsWith('Z_');
    throw isAboutFile ? new UserError(`${nameOf(path)}: ${describeError(error)}`) : error;
  } finally {
    await file?.close();
  }
}

function chooseReader(file: OpenFile, options: RowOptions, labelled: boolean): Batches {
  const names = fieldNames(options);
  const lines = file.head.trimStart().split('\n', 20);
  const isRecord = (line: string): boolean =>
    has(Object.keys(parseObject(line) ?? {}), [...names.text, 'title', 'features']);
  const isJson = labelled ? lines[0].startsWith('{"') || lines.some(parseObject) : isRecord(lines[0]);
  if (isJson || (/\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(file.name) && lines[0].startsWith('{'))) {
    return readJsonLines(file, new RecordReader(options, { isTable: false, labelled }));
  }
  const isNamedTable = /\.[ct]sv(?:\.gz)?$/i.test(file.name) || options.textField !== undefined;
  const rate = (cells: string[]): number => {
    const [text, label] = [
      has(cells, options.textField === undefined ? [...names.text, 'title'] : names.text),
      has(cells, names.label),
    ];
    return labelled ? Number(text && label) : Number(text) * (1 + Number(label));
  };
  const layout = (isNamedTable || (labelled && !lines[0].startsWith('__label__'))) && findTable(file.head, rate);
  if (layout) {
    if (options.textField === undefined && !has(layout.header, names.text)) {
      warn(`${file.name}: only the titles are read. If another column holds text, name it with --text-field`);
    }
    return readCells(file, layout, new RecordReader(options, { isTable: true, labelled }));
  }
  if (lines[0] === '' || lines.some(hasLabelWord) || !(labelled || isNamedTable)) {
    return readTextLines(file, labelled);
  }
  throw new UserError(
    missingColumns(file, options, labelled) ??
      `expected JSON Lines, __label__ lines, or CSV with a header. The file starts: ${lines[0].slice(0, 80)}`,
  );
}

/** For a table whose columns have other names: which it has, and which options would name them. */
function missingColumns(file: OpenFile, options: RowOptions, labelled: boolean): string | undefined {
  const names = fieldNames(options);
  const rate = (cells: string[]): number =>
    Number(cells.filter(Boolean).length > 1) + Number(has(cells, [...names.text, ...names.label]));
  const header = findTable(file.head, rate)?.header.filter(Boolean);
  if (!header) {
    return undefined;
  }
  const missing = (labelled ? (['text', 'label'] as const) : (['text'] as const)).filter(
    (field) => !has(header, names[field]),
  );
  const wanted = missing.map((field) => options[`${field}Field`] ?? field).join('" or "');
  const flags = missing.map((field) => `--${field}-field`).join(' and ');
  return `its columns are ${header.join(', ').slice(0, 400)}, and none is "${wanted}". Name the right one with ${flags}`;
}

function has(fields: readonly string[], wanted: readonly string[]): boolean {
  return fields.some((field) => wanted.includes(foldName(field)));
}

async function* readCells(file: OpenFile, layout: TableLayout, records: RecordReader): Batches {
  const toRecord = (cells: readonly string[]): object =>
    Object.fromEntries(layout.header.map((name, column) => [name, cells[column]]));
  for await (const rows of readTable(file, layout)) {
    yield rows.map((row) =>
      'cause' in row ? row : attempt(row.line, () => records.read(toRecord(row.cells), row.line)),
    );
  }
}
