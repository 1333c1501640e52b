import { join } from 'node:path';
import type { AnnotationContext, DocumentSource } from '@threadsense/text-normalisation';
import { readJsonLines } from '@threadsense/workspace';
import { labelsFolder } from '../core/folders.js';
import type { Row } from '../core/row.js';
import { writtenCorpus } from '../cues/written-examples.js';

interface WrittenMessage extends DocumentSource, Partial<AnnotationContext> {
  readonly labels: Readonly<Record<string, string | string[]>>;
  readonly kind?: string;
}

/** The messages in `labels/written-NAME.jsonl`, labelled for one annotator. A row's project is its kind, if it has one. */
export function writtenRows(name: string, key = name, weight = 1): Row[] {
  const path = join(labelsFolder, `written-${name}.jsonl`);
  return readJsonLines<WrittenMessage>(path).map((line, index) => ({
    id: `${name}:${index + 1}`,
    corpus: writtenCorpus,
    source: line,
    context: { place: line.place ?? (line.title ? 'opener' : 'response'), channel: line.channel },
    labels: [line.labels[key]].flat(),
    weight,
    project: line.kind,
    raw: {},
  }));
}
