import { UserError } from '@threadsense/messages';
import type { ImportContext, ImportFile, ImportOptions } from '@threadsense/provider-api';
import { UnknownFormat } from '../../run/unknown-format.js';
import { findTable, type TableLayout } from '../../tables/find-table.js';
import { foldName, matchColumns, missingFields, type Columns } from './columns.js';

const complete = 100;

/** A file named as a table is one even if no column is known, so that the error can list its columns. */
export function findHeader(
  { name, head }: Pick<ImportFile, 'name' | 'head'>,
  options: ImportOptions,
): TableLayout | undefined {
  const isNamedTable = /\.(csv|tsv|tab)(\.gz)?$/i.test(name);
  function rate(cells: readonly string[]): number {
    const columns = matchColumns(cells, options);
    const known = Object.keys(columns).length;
    if (missingFields(columns, options).length === 0) {
      return complete;
    }
    return known > 1 || columns.body !== undefined ? known + 1 : Number(isNamedTable && cells.some(Boolean));
  }
  const layout = /^[^\n]*\0/.test(head) ? undefined : findTable(head, rate);
  // In any other file, a line further down that happens to read "Description" is no header.
  const isTable =
    layout && (isNamedTable || layout.firstLine <= 2 || Object.keys(matchColumns(layout.header, options)).length > 1);
  return isTable ? layout : undefined;
}

/** Matches the header with fields, and tells the user what was assumed. */
export function requireColumns(name: string, { header, firstLine }: TableLayout, context: ImportContext): Columns {
  const columns = matchColumns(header, context.options);
  const missing = missingFields(columns, context.options);
  const shown = header
    .slice(0, 30)
    .map((cell) => cell.slice(0, 30))
    .join(', ');
  if (missing.length > 0) {
    const advice = `name it, as in --column ${missing[0]}=NAME`;
    const problem = `a table with the columns ${shown}, but none for ${missing.join(' or ')}; ${advice}`;
    throw missing.includes('body') ? new UnknownFormat(problem) : new UserError(`found ${problem}`);
  }
  for (const chosen of Object.values(context.options.columns ?? {})) {
    if (chosen.trim() !== '' && !header.some((cell) => foldName(cell) === foldName(chosen))) {
      context.notice(`${name}: there is no column "${chosen}" among ${shown}`);
    }
  }
  const renamed = Object.entries(columns).filter(([field, index]) => foldName(header[index]) !== foldName(field));
  if (renamed.length > 0 && !context.options.textOnly) {
    const pairs = renamed.map(([field, index]) => `${field}=${header[index]}`).join(', ');
    context.notice(`Reading the columns as ${pairs}. Choose others with --column.`);
  }
  if (firstLine > 2) {
    context.notice(`${name}: line ${firstLine - 1} is the header; what stands above it is taken as a title`);
  }
  if (!context.options.textOnly && (columns.thread ?? columns.parent) === undefined) {
    context.notice(`${name}: no column names a thread, so each row opens its own. Name one with --column thread=NAME.`);
  }
  return columns;
}
