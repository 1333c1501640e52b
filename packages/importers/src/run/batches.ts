import type { MessageRecord } from '@threadsense/messages';
import type { ImportBatch, ImportEntry, Refusal } from '@threadsense/provider-api';
import type { Validator } from './validator.js';

const batchRecords = 1000;
const batchCharacters = 4 * 1024 * 1024;

/** Validates entries and groups them into batches. `undefined` ends a batch early. */
export async function* toBatches(
  stretches: AsyncIterable<readonly ImportEntry[] | undefined> | Iterable<readonly ImportEntry[]>,
  validator: Validator,
): AsyncGenerator<ImportBatch> {
  let records: MessageRecord[] = [];
  let refusals: Refusal[] = [];
  let characters = 0;
  function* flush(): Generator<ImportBatch> {
    const batch = { records, refusals };
    [records, refusals, characters] = [[], [], 0];
    if (batch.records.length + batch.refusals.length > 0) {
      yield batch;
    }
  }
  try {
    for await (const entries of stretches) {
      for (const entry of entries ?? []) {
        const checked = validator.check(entry);
        if ('cause' in checked) {
          refusals.push(checked);
        } else {
          records.push(checked);
          characters += checked.deleted ? 0 : checked.body.length;
        }
        if (records.length + refusals.length >= batchRecords || characters >= batchCharacters) {
          yield* flush();
        }
      }
      if (!entries) {
        yield* flush();
      }
    }
  } catch (error) {
    // What was read before a failure still goes in.
    yield* flush();
    throw error;
  }
  yield* flush();
}
