import { activate } from '@threadsense/vasttext';
import type { Row } from '../core/row.js';
import { feelingsCourse } from './feelings-course.js';
import { readAnswers } from './taught-file.js';
import { threadsCourse } from './threads-course.js';

/** Above one, a student also learns how near the other labels came. */
const temperature = 1.3;

/** Where each annotator's targets are among a teacher's outputs. */
const subjects = {
  sentiment: { course: feelingsCourse, targets: (logits: number[]) => activate(logits.slice(0, 3), false) },
  toxicity: { course: feelingsCourse, targets: (logits: number[]) => activate([...logits.slice(-1), 0], false) },
  requestReply: { course: threadsCourse, targets: (logits: number[]) => activate(logits.slice(0, 2), false) },
  content: { course: threadsCourse, targets: (logits: number[]) => activate(logits.slice(2), true) },
};

/** Texts, given by id, with a teacher's probabilities as their targets (Hinton, Vinyals and Dean, 2015). */
export function taughtRows(
  key: keyof typeof subjects,
  texts: ReadonlyMap<string, Row>,
  weight: number,
  corpus = 'taught',
): Row[] {
  const { course, targets } = subjects[key];
  const knowsStreams = course === threadsCourse;
  return readAnswers(course).flatMap(({ id, logits }) => {
    const row = texts.get(id);
    const softened = logits.map((logit) => logit / temperature);
    return row ? [{ ...row, corpus, targets: targets(softened), weight, knowsStreams }] : [];
  });
}
