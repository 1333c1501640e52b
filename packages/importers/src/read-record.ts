import { isUtf8 } from 'node:buffer';
import { UserError, type MessageRecord } from '@threadsense/messages';
import type { ImportEntry } from '@threadsense/provider-api';
import { JsonConverter, unknownRecord } from './json/convert-json.js';
import { parsePiece } from './json/parse-piece.js';
import type { ReadOptions } from './read-options.js';
import { ImportRun } from './run/import-run.js';
import { Validator } from './run/validator.js';

/**
 * Reads one JSON value, such as a Kafka record: a Message, a webhook payload, a Perceval item or any other JSON export.
 * It gives no records for something that is known to hold no message, such as a `ping`.
 * @throws UserError if any part of it is faulty. The error quotes no text.
 */
export function readRecord(
  bytes: Uint8Array,
  options: Pick<ReadOptions, 'project' | 'importers'> = {},
): MessageRecord[] {
  if (!isUtf8(bytes)) {
    throw new UserError('not valid UTF-8');
  }
  const record = parsePiece({ line: 1, text: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString() });
  if ('cause' in record) {
    throw new UserError(record.cause);
  }
  const run = new ImportRun(options);
  try {
    return convert(record.value, run);
  } finally {
    run.close();
  }
}

function convert(value: unknown, run: ImportRun): MessageRecord[] {
  const entries: ImportEntry[] = [];
  if (!new JsonConverter(run).convert(value, '', entries)) {
    throw new UserError(unknownRecord(value));
  }
  const validator = new Validator(run);
  return entries.map((entry) => {
    const checked = validator.check(entry);
    if ('cause' in checked) {
      throw new UserError(`${checked.place && `${checked.place.replace(/^,? /, '')}: `}${checked.cause}`);
    }
    return checked;
  });
}
