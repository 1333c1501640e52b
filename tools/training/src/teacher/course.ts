import type { DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { textId } from './passages.js';
import type { Pretrained } from './pretrained-files.js';
import type { WordPieces } from './word-pieces.js';

/** A text as word pieces, with what is true of each output. NaN marks an output that nobody judged. */
export interface Lesson {
  readonly pieces: readonly number[];
  readonly targets: readonly number[];
}

/** An unlabelled text that the teacher is to score. */
export interface Question {
  readonly id: string;
  readonly pieces: readonly number[];
}

/** What one teacher learns, and what it then scores for the cue models. */
export interface Course {
  readonly name: string;
  /** The labels that share a softmax. */
  readonly choices: readonly string[];
  /** The labels with a sigmoid each. They follow the choices among the outputs. */
  readonly flags: readonly string[];
  /** Each is fine-tuned alone, and their logits are averaged. They must share a vocabulary. */
  readonly encoders: readonly Pretrained[];
  readonly epochs: number;
  lessons(data: DataFolder, wordPieces: WordPieces): Lesson[];
  questions(data: DataFolder, wordPieces: WordPieces): Question[];
}

/** A teacher never sees one text or thread in five. Only on those is a student's held-out score free of its knowledge. */
export function isKeptBack({ group, source }: Row): boolean {
  return parseInt(textId(group ?? source.body), 16) % 5 === 0;
}
