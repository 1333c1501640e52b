import type { BodyFormat } from '@threadsense/messages';
import type { AnnotationContext } from '@threadsense/text-normalisation';

/** One text of a file, with whatever the file says about it. */
export interface Row {
  readonly line: number;
  readonly text: string;
  /** The text in UTF-8, where the file has it in that form. */
  readonly bytes?: Uint8Array;
  readonly id?: string | number;
  readonly title?: string;
  /** Absent if the row has no label. An empty list says that none applies. */
  readonly labels?: readonly string[];
  /** Whether the labels were written as a list, which makes a task multi-label. */
  readonly listed?: boolean;
  readonly features?: Readonly<Record<string, number>>;
  readonly weight?: number;
  /** Whether the text is a message's `body`. */
  readonly isMessage?: boolean;
  readonly format?: BodyFormat;
  readonly context?: AnnotationContext;
  readonly thread?: string;
}

/** A row of a corpus. */
export interface LabelledRow extends Row {
  labels: readonly string[];
}

/** A row that cannot be used, and why. */
export interface BadRow {
  readonly line: number;
  readonly cause: string;
}
