import { join } from 'node:path';
import type { Channel } from '@threadsense/messages';
import { readJsonLines } from '@threadsense/workspace';
import { pickedCorpus, streamNames, type DataFolder } from '../core/data-folder.js';
import { labelsFolder } from '../core/folders.js';
import type { Row } from '../core/row.js';

interface LabelledId {
  /** A stream, or a corpus and its part. */
  readonly source: string;
  readonly id: string;
  readonly labels: Readonly<Record<string, string | string[]>>;
}

/** The messages that `labels/doubtful.jsonl` names, labelled for one annotator. */
export function doubtfulRows(data: DataFolder, key: string): Row[] {
  const lines = readJsonLines<LabelledId>(join(labelsFolder, 'doubtful.jsonl'));
  return [...new Set(lines.map(({ source }) => source))].flatMap((source) => {
    const labelsById = new Map(lines.filter((line) => line.source === source).map(({ id, labels }) => [id, labels]));
    return (streamNames.includes(source) ? data.stream(source) : corpusComments(data, source)).flatMap((row) => {
      const labels = labelsById.get(row.id);
      return labels ? [{ ...row, corpus: pickedCorpus, labels: [labels[key]].flat() }] : [];
    });
  });
}

/** Comments from a corpus of another task. It names no authors, so each comment counts as a response. */
export function corpusComments(data: DataFolder, source: string, usualChannel: Channel = 'issue'): Row[] {
  const [task, name, part] = source.split('/');
  return data.corpus(`${task}/${name}`, part).map((row) => {
    const title = row.raw.position ? undefined : row.source.title;
    const channel = row.raw.source === 'pull_request' ? 'pull-request' : usualChannel;
    return { ...row, source: { ...row.source, title }, context: { place: title ? 'opener' : 'response', channel } };
  });
}
