import { scopeWords } from '@threadsense/classifier-kit';
import { pickedCorpus, type DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { streamSample } from '../rows/stream-sample.js';

const namesGroup = new RegExp(`\\b(${scopeWords.group.split(/\s+/).join('|')})\\b`, 'i');

/** The streams' messages that name a group of people, presumed harmless and all given one label. */
export function groupMentions(data: DataFolder, label: string): Row[] {
  const rows = streamSample(data, Infinity, label, ({ source }) => namesGroup.test(source.body));
  return rows.map((row) => ({ ...row, corpus: pickedCorpus }));
}
