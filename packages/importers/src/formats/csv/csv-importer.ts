import { UserError } from '@threadsense/messages';
import type { Completer, FileImporter, ImportEntry, MessageDraft } from '@threadsense/provider-api';
import { notUtf8 } from '../../files/limits.js';
import { orRefusal } from '../../run/or-refusal.js';
import { holdBack } from '../../scratch/hold-back.js';
import type { TableLayout } from '../../tables/find-table.js';
import { readTable } from '../../tables/read-table.js';
import { findHeader, requireColumns } from './csv-header.js';
import { rowReader, type RowDraft } from './row-drafts.js';
import { TableDates } from './table-dates.js';
import { contentId, TableThreads } from './table-threads.js';

/** Marks a row whose date cannot be read before the end of its table. */
const untilTableEnds: Completer = { complete: (draft) => draft };

/** Rows are numbered through all tables of a run. */
class RowCount {
  value = 0;
}

/**
 * A table with no valid character beyond ASCII, and some invalid ones, is in another encoding and not merely damaged.
 * Reading its ASCII rows alone would make replies into openers, and a second import would not undo that.
 */
function requireEncoding(head: string): void {
  // The head may end within a character.
  const beyondAscii = head.slice(0, -1).match(/\P{ASCII}/gu) ?? [];
  if (beyondAscii.length > 0 && !beyondAscii.some((character) => character.isWellFormed())) {
    throw new UserError(notUtf8);
  }
}

/** Tables with a row for each message. */
export const csvImporter: FileImporter = {
  name: 'CSV and TSV',
  recognises: (file, options) => findHeader(file, options) !== undefined,
  async *read(file, context) {
    requireEncoding(file.head);
    const layout = findHeader(file, context.options) as TableLayout;
    const columns = requireColumns(file.name, layout, context);
    const readRow = rowReader(layout.header, columns, context);
    const dates = new TableDates(context.options);
    const rowCount = context.shared(RowCount);
    const { textOnly } = context.options;
    const needsThreads = !textOnly || (columns.thread ?? columns.parent) !== undefined;

    async function* asWritten(): AsyncGenerator<ImportEntry[]> {
      for await (const rows of readTable(file, layout)) {
        yield rows.flatMap((row) => {
          const place = `${file.name}:${row.line}`;
          const toEntry = (draft: RowDraft): ImportEntry => ({
            place,
            draft: dates.observe(draft, row.line) ? { ...draft, completer: untilTableEnds } : draft,
          });
          return 'cause' in row ? { place, cause: row.cause } : orRefusal(place, () => readRow(row.cells).map(toEntry));
        });
      }
      dates.requireSettled();
    }

    function threaded(written: RowDraft): MessageDraft {
      const dated = dates.read(written);
      const row = { ...dated, id: dated.id ?? (textOnly ? String(rowCount.value) : contentId(dated)) };
      // A row that will be refused must not become an opener.
      const mayOpen = !row.deleted && (textOnly || (row.author && row.createdAt));
      return needsThreads && mayOpen ? context.shared(TableThreads).add(row) : { ...row, thread: row.thread ?? row.id };
    }

    for await (const entries of holdBack(asWritten())) {
      yield entries.flatMap((entry) => {
        rowCount.value++;
        return 'cause' in entry
          ? entry
          : orRefusal(entry.place, () => [{ place: entry.place, draft: threaded(entry.draft as RowDraft) }]);
      });
    }
  },
};
