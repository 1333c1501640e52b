export { builtInImporters } from './built-in-importers.js';
export { readMessages } from './read-messages.js';
export type { CursorStore, ReadOptions } from './read-options.js';
export { readRecord } from './read-record.js';
export { notUtf8, overLimit } from './files/limits.js';
export { openFile, type OpenFile } from './files/open-file.js';
export { splitLines, textOf, type Piece } from './files/split-text.js';
export { findTable, type TableLayout } from './tables/find-table.js';
export { readTable, type TableRow } from './tables/read-table.js';
