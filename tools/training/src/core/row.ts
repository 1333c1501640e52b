import type { AnnotationContext, DocumentSource } from '@threadsense/text-normalisation';
import type { Example } from '@threadsense/vasttext';
import { fingerprint } from './test-texts.js';

/** One message of a corpus or a stream. */
export interface Row extends Pick<Example, 'labels' | 'targets' | 'weight'> {
  readonly id: string;
  /** Such as `sentiment/github-novielli`. */
  readonly corpus: string;
  readonly source: DocumentSource;
  readonly context: AnnotationContext;
  /** Rows of one group, such as a thread, stay on one side of a fold. By default the text is the group. */
  readonly group?: string;
  /** Rows of a project are held back together when it is the one left out. */
  readonly project?: string;
  /** Its targets come from a teacher that learnt from every stream's labels, so it is held back with any project. */
  readonly knowsStreams?: boolean;
  /** The line as it is in its file. */
  readonly raw: Readonly<Record<string, unknown>>;
}

/** What a row stays with on one side of a fold. */
export function foldGroup({ group, source }: Row): string {
  return group ?? fingerprint(source.body);
}

/** The share of each label among rows. Half a row is added to each, so that none is impossible. */
export function sharesOf(rows: readonly Row[], labels: readonly string[], multiLabel: boolean): number[] {
  const total = rows.length + (multiLabel ? 1 : labels.length / 2);
  return labels.map((label) => (rows.filter((row) => row.labels.includes(label)).length + 0.5) / total);
}
