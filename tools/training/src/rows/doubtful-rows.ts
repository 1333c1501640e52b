import { join } from 'node:path';
import { readJsonLines } from '@threadsense/workspace';
import { pickedCorpus, streamNames, type DataFolder } from '../core/data-folder.js';
import { labelsFolder } from '../core/folders.js';
import type { Row } from '../core/row.js';
import { corpusComments } from './corpus-comments.js';

interface LabelledId {
  /** A stream, or a corpus and its part. */
  readonly source: string;
  readonly id: string;
  readonly labels: Readonly<Record<string, string | string[] | undefined>>;
}

/** The messages that `labels/doubtful.jsonl` labels for one annotator. */
export function doubtfulRows(data: DataFolder, key: string): Row[] {
  const lines = readJsonLines<LabelledId>(join(labelsFolder, 'doubtful.jsonl')).filter(({ labels }) => labels[key]);
  return [...new Set(lines.map(({ source }) => source))].flatMap((source) => {
    const own = lines.filter((line) => line.source === source);
    const labelsById = new Map(own.map(({ id, labels }) => [id, [labels[key] ?? []].flat()]));
    return (streamNames.includes(source) ? data.stream(source) : corpusComments(data, source)).flatMap((row) => {
      const labels = labelsById.get(row.id);
      return labels ? [{ ...row, corpus: pickedCorpus, labels }] : [];
    });
  });
}
