import { formulaStart } from '@threadsense/messages';
import { stringify } from 'csv-stringify/sync';

/** Rows of CSV. Text that a spreadsheet would run as a formula gets an apostrophe first; negative numbers stay numbers. */
export function formatCsv(rows: readonly (readonly (string | number | null)[])[]): string {
  const guard = (text: string): string => (formulaStart.test(text) ? `'${text}` : text);
  // Where a spreadsheet splits at semicolons or tabs, unquoted text after one would start a cell of its own.
  return stringify(rows as unknown[], { cast: { string: guard }, quoted_match: /[;\t\r]/ });
}
