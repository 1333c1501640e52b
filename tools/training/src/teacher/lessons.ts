import { prepareDocument } from '@threadsense/code-detector';
import type { DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { textId } from './passages.js';
import { subjects, teacherLabels, type Subject } from './subjects.js';
import type { Lesson } from './teacher.js';
import type { WordPieces } from './word-pieces.js';

/** No message of the streams is among these, so a student can be scored on a project that neither has learnt from. */
const corpora = {
  sentiment: ['sentiment/stackoverflow-senti4sd', 'sentiment/github-novielli'],
  emotion: ['emotion/stackoverflow-novielli', 'emotion/github-imran', 'emotion/jira-ortu'],
  toxicity: ['toxicity/incivility-github'],
};

/** The teacher never sees one text or thread in five. Only on those is a student's cross-validated score free of its knowledge. */
function isKeptBack({ group, source }: Row): boolean {
  return parseInt(textId(group ?? source.body), 16) % 5 === 0;
}

/** What the teacher learns from. A text that is in two corpora is one lesson, with the labels of both. */
export function lessonsOf(data: DataFolder, wordPieces: WordPieces): Lesson[] {
  const lessons = new Map<string, { pieces: number[]; targets: number[] }>();
  for (const key of Object.keys(subjects) as Subject[]) {
    for (const row of data.withoutTestTexts(corpora[key].flatMap((name) => data.corpus(name)))) {
      const { source, labels } = row;
      // A title there is the issue's, and no part of the comment.
      const { tokens, hasEnglishProse } = prepareDocument({ body: source.body });
      if (hasEnglishProse && !isKeptBack(row)) {
        const id = textId(source.body);
        const lesson = lessons.get(id) ?? { pieces: wordPieces.of(tokens), targets: teacherLabels.map(() => NaN) };
        for (const label of subjects[key]) {
          lesson.targets[teacherLabels.indexOf(label)] = Number(labels.includes(label));
        }
        lessons.set(id, lesson);
      }
    }
  }
  return [...lessons.values()];
}
