import type { ImportEntry, ImportFile } from '@threadsense/provider-api';
import { splitLines } from '../files/split-text.js';
import type { ImportRun } from '../run/import-run.js';
import { describeJson, UnknownFormat } from '../run/unknown-format.js';
import { JsonConverter, unknownRecord } from './convert-json.js';
import { parsePiece, type JsonRecord } from './parse-piece.js';
import { JsonSplitter } from './split-json.js';

/** So many records, none of them of a known kind, show that the file is no export. */
const patience = 10_000;

/** JSON Lines may start with a damaged line, so its next lines count as well. */
export function looksLikeJson(head: string): boolean {
  return /^\s*(\{\s*["}]|\[[\s[]*(\{|\]\s*($|\[)))/.test(head) || (isJsonLines(head) && !/^[\w-]+:? |^"/.test(head));
}

function isJsonLines(head: string): boolean {
  const lines = head.trimStart().split('\n', 3);
  const isObject = (text: string): boolean => text.startsWith('{') && 'value' in parsePiece({ line: 1, text });
  return !/^\[|[[{,]$/.test(lines[0].trimEnd()) && lines.some(isObject);
}

/** Reads JSON Lines, an array, or values one after another. */
export async function* readJson(file: ImportFile, run: ImportRun): AsyncGenerator<ImportEntry[]> {
  const converter = new JsonConverter(run);
  let entries: ImportEntry[] = [];
  let known = false;
  let firstUnknown: string | undefined;
  for await (const records of isJsonLines(file.head) ? readLines(file) : readValues(file)) {
    for (const record of records) {
      const place = `${file.name}:${record.line}`;
      if ('cause' in record) {
        entries.push({ place, cause: record.cause });
      } else if (converter.convert(record.value, place, entries)) {
        known = true;
      } else {
        firstUnknown ??= describeJson(record.value);
        entries.push({ place, cause: unknownRecord(record.value) });
      }
    }
    if (known || (entries.length >= patience && !firstUnknown)) {
      yield entries;
      entries = [];
    } else if (entries.length >= patience) {
      break;
    }
  }
  if (!known && firstUnknown) {
    throw new UnknownFormat(firstUnknown);
  }
  yield entries;
}

async function* readLines(file: ImportFile): AsyncGenerator<JsonRecord[]> {
  for await (const pieces of splitLines(file.text())) {
    yield pieces.filter(({ text }) => text === undefined || /\S/.test(text)).map(parsePiece);
  }
}

async function* readValues(file: ImportFile): AsyncGenerator<JsonRecord[]> {
  const splitter = new JsonSplitter();
  for await (const chunk of file.text()) {
    yield splitter.write(chunk);
  }
  yield splitter.end();
}
