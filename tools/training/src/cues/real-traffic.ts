import { threadsCorpus, type DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { doubtfulRows } from '../rows/doubtful-rows.js';
import { writtenExamples } from './written-examples.js';

/** Its labeller found about half as much feeling as the shared threads' did, so it has a level of its own. */
const furtherThreads = 'threads/further';

/**
 * How much each counts beside a row of a published corpus: a message of the shared threads, any other real message, and
 * a written sentence. A model starts out sure that a written sentence is calm, so even a light one teaches it much.
 * By the same token a `harmless` one must be heavy, to end below a threshold that is far under one half.
 */
const settings = {
  sentiment: { shared: 1.9, real: 1, written: 0.6 },
  emotion: { shared: 0.8, real: 0.8, written: 0.3 },
  // Calm words would otherwise outweigh an insult in a long message.
  toxicity: { shared: 1, real: 1.5, written: 0.5, harmless: 1.5, embeddedEvery: 2, shortestHost: 400 },
  hate: { shared: 1, real: 1, written: 0.45, harmless: 4 },
};

/** Labelled messages of the streams, and the written sentences that fill their gaps. */
export function realTraffic(data: DataFolder, key: keyof typeof settings): Row[] {
  const { shared, real } = settings[key];
  const picked = [...data.modelLabelled(key, 'flagged.jsonl'), ...doubtfulRows(data, key)];
  const distinct = new Map([...threadRows(data, key), ...picked].map((row) => [`${row.id} ${row.source.body}`, row]));
  return [
    ...Array.from(distinct.values(), (row) => ({ ...row, weight: row.corpus === threadsCorpus ? shared : real })),
    ...writtenExamples(key, settings[key], calmMessages(data)),
  ];
}

function threadRows(data: DataFolder, key: string): Row[] {
  if (key === 'hate') {
    // Threads have no label for hate speech, but a civil message is none.
    const civil = threadRows(data, 'toxicity').filter(({ labels }) => labels[0] === 'civil');
    return civil.map((row) => ({ ...row, labels: ['none'] }));
  }
  const further = data.modelLabelled(key);
  return [
    ...data.threads(key),
    ...further.map((row) => (key === 'toxicity' ? row : { ...row, corpus: furtherThreads })),
  ];
}

function calmMessages(data: DataFolder): Row[] {
  const emotional = new Set(data.threads('emotion').flatMap(({ id, labels }) => (labels.length > 0 ? [id] : [])));
  const neutral = data.threads('sentiment').filter(({ id, labels }) => labels[0] === 'neutral' && !emotional.has(id));
  return data.withoutTestTexts(neutral);
}
