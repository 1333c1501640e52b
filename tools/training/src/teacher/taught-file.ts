import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readJsonLines } from '@threadsense/workspace';
import { labelsFolder } from '../core/folders.js';
import type { Course } from './course.js';

/** A question's id, then the logits of its course's choices and flags, in tenths. */
type TaughtLine = readonly [id: string, ...tenths: number[]];

/** A teacher's logits for one question. */
export interface Answer {
  readonly id: string;
  readonly logits: readonly number[];
}

const pathOf = ({ name }: Course): string => join(labelsFolder, `taught-${name}.jsonl.gz`);

export function writeAnswers(course: Course, answers: readonly Answer[]): void {
  const lines = answers.map(({ id, logits }): TaughtLine => [id, ...logits.map((logit) => Math.round(logit * 10))]);
  writeFileSync(pathOf(course), gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join('')));
}

export function readAnswers(course: Course): Answer[] {
  const lines = readJsonLines<TaughtLine>(pathOf(course));
  return lines.map(([id, ...tenths]) => ({ id, logits: tenths.map((tenth) => tenth / 10) }));
}
