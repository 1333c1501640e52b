import { activate } from '@threadsense/vasttext';
import type { Row } from '../core/row.js';
import type { Course } from './course.js';
import { feelingsCourse } from './feelings-course.js';
import { readAnswers } from './taught-file.js';
import { threadsCourse } from './threads-course.js';

/** Above one, a student also learns how near the other labels came. */
const temperature = 1.3;

const toxicFlag = feelingsCourse.flags.indexOf('toxic');

/** Each annotator's course, and its targets from the logits of that course's choices and flags. */
const subjects = {
  sentiment: [feelingsCourse, (choices) => activate(choices, false)],
  toxicity: [feelingsCourse, (_, flags) => activate([flags[toxicFlag], 0], false)],
  requestReply: [threadsCourse, (choices) => activate(choices, false)],
  content: [threadsCourse, (_, flags) => activate(flags, true)],
} satisfies Record<string, [Course, (choices: number[], flags: number[]) => number[]]>;

/** Texts, given by id, with a teacher's probabilities as their targets (Hinton, Vinyals and Dean, 2015). */
export function taughtRows(
  key: keyof typeof subjects,
  texts: ReadonlyMap<string, Row>,
  weight: number,
  corpus = 'taught',
): Row[] {
  const [course, targetsOf] = subjects[key];
  const knowsStreams = course === threadsCourse;
  return readAnswers(course).flatMap(({ id, logits }) => {
    const row = texts.get(id);
    const softened = logits.map((logit) => logit / temperature);
    const targets = targetsOf(softened.slice(0, course.choices.length), softened.slice(course.choices.length));
    return row ? [{ ...row, corpus, targets, weight, knowsStreams }] : [];
  });
}
