import { pickedCorpus, type DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { doubtfulRows } from './doubtful-rows.js';
import { writtenRows } from './written-rows.js';

export type ThreadKey = 'requestReply' | 'content';

/** Every message that is labelled for what it does in its thread. Both keys give the same messages, in the same order. */
export function threadRows(data: DataFolder, key: ThreadKey): Row[] {
  return [
    ...data.threads(key).map((row) => ({ ...row, weight: 2 })),
    // Their labeller gave fewer labels to a message than the corpus's did, so they teach but do not calibrate.
    ...data.modelLabelled(key).map((row) => ({ ...row, corpus: pickedCorpus })),
    ...doubtfulRows(data, key),
    ...writtenRows('threads', key, 4),
  ];
}
