import type { AnnotationJob, Composition } from '@threadsense/engine';
import { labelsOf, type Annotation } from '@threadsense/messages';
import type { Explanation } from '@threadsense/provider-api';
import { JsonLinesWriter } from './json-lines-writer.js';

export interface ClassifyBatch {
  readonly messages: readonly { readonly id: string; readonly project: string; readonly job: AnnotationJob }[];
  readonly format: 'jsonl' | 'csv';
  readonly explain?: boolean;
}

const usualLineBytes = 1024;

/** JSON lines, or rows of cells under `csvHeader`. */
export function classifyBatch(composition: Composition, batch: ClassifyBatch): Uint8Array | (string | number)[][] {
  const { preparer, availableAnnotators: annotators } = composition;
  const lines = new JsonLinesWriter(batch.messages.length * usualLineBytes);
  const rows: (string | number)[][] = [];
  for (const { id, project, job } of batch.messages) {
    const document = preparer.prepare(job);
    const result: Record<string, unknown> = { id, project };
    const explanations: Record<string, readonly Explanation[] | undefined> = {};
    for (const annotator of annotators) {
      result[annotator.key] = annotator.annotate(document, job);
      if (batch.explain && result[annotator.key]) {
        explanations[annotator.key] = annotator.explain?.(document, job);
      }
    }
    if (batch.format === 'csv') {
      const cells = annotators.flatMap(({ key }) => [
        ...labelCells(result[key] as Annotation | undefined),
        ...(batch.explain ? [strongestWords(explanations[key])] : []),
      ]);
      rows.push([id, project, job.title ?? '', job.body, ...cells]);
    } else {
      lines.add(batch.explain ? { ...result, explanations } : result);
    }
  }
  return batch.format === 'csv' ? rows : lines.written;
}

export function csvHeader({ availableAnnotators }: Composition, explain = false): string[] {
  const columns = availableAnnotators.flatMap(({ key }) => [key, `${key} score`, ...(explain ? [`${key} words`] : [])]);
  return ['id', 'project', 'title', 'text', ...columns];
}

/** The labels, and the score of the likeliest of them. */
function labelCells(annotation: Annotation | undefined): [string, number | ''] {
  const labels = labelsOf(annotation);
  return [
    labels.join(' '),
    labels.length > 0 ? Math.max(...labels.map((label) => annotation?.scores[label] ?? 0)) : '',
  ];
}

function strongestWords(explanations: readonly Explanation[] = []): string {
  return explanations
    .flatMap(({ words }) => words.filter(({ weight }) => weight > 0).map(({ name }) => name))
    .join(' ');
}
