import { createRandom } from '@threadsense/evaluation';
import { streamNames, type DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';

export const streamSampleCorpus = 'streams';

/** The streams' bots, which all write from templates. */
export const streamBots = ['bors', 'rust-highfive', 'rfcbot'];

/** Copilot is no person either, but a language model's prose is nothing to learn automation from. */
export const isPerson = (author: string): boolean => !streamBots.includes(author) && author !== 'Copilot';

/** Up to so many messages by people from each stream, drawn at random and all given one label. */
export function streamSample(
  data: DataFolder,
  perStream: number,
  label: string,
  isWanted: (row: Row) => boolean = () => true,
): Row[] {
  const random = createRandom(1);
  return streamNames.flatMap((name) => {
    const rows = data.stream(name).filter((row) => isPerson(String(row.raw.author)) && isWanted(row));
    random.shuffle(rows);
    return rows.slice(0, perStream).map((row) => ({ ...row, corpus: streamSampleCorpus, labels: [label] }));
  });
}

/** Thousands of messages from one template would teach nothing but that template. */
const perWording = 6;

/** Some of each wording of the streams' bots, all given one label. A row's project is its bot. */
export function streamBotSample(data: DataFolder, label: string): Row[] {
  const counts = new Map<string, number>();
  return data.stream('github-rust').flatMap((row) => {
    const author = String(row.raw.author);
    const wording = author + row.source.body.replace(/[@`]\S+|\b[0-9a-f]{7,}\b|[^a-z]/gi, '').slice(0, 16);
    const count = (counts.get(wording) ?? 0) + 1;
    counts.set(wording, count);
    // A bot that echoes a person's command would make that command look automated.
    const isWanted = streamBots.includes(author) && count <= perWording && !row.source.body.includes('@bors r');
    return isWanted ? [{ ...row, corpus: streamSampleCorpus, labels: [label], project: author, group: wording }] : [];
  });
}
