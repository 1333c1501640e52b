import { prepareDocument } from '@threadsense/code-detector';
import { createRandom } from '@threadsense/evaluation';
import { labelSets } from '@threadsense/messages';
import { tokenTexts } from '@threadsense/text-normalisation';
import type { DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { isFeelingWord } from '../cues/word-traits.js';
import { isKeptBack, type Course, type Lesson, type Question } from './course.js';
import { passages, textId } from './passages.js';
import { twelveLayers } from './pretrained-files.js';
import { variations } from './variations.js';
import type { WordPieces } from './word-pieces.js';

const sentimentCorpora = ['sentiment/stackoverflow-senti4sd', 'sentiment/github-novielli'];

/** No message of the streams is among these, so a student can be scored on a project that neither has learnt from. */
const subjects = [
  { labels: labelSets.sentiment, corpora: sentimentCorpora },
  {
    labels: labelSets.emotion,
    corpora: ['emotion/stackoverflow-novielli', 'emotion/github-imran', 'emotion/jira-ortu'],
  },
  { labels: ['toxic'], corpora: ['toxicity/incivility-github'] },
];
const outputs = subjects.flatMap(({ labels }) => labels);

const passagesTaught = 45_000;
/** Most passages are plainly neutral, and teach little. One in so many of them is taken. */
const plainEvery = 10;

/** A text that is in two corpora is one lesson, with the labels of both. */
function lessons(data: DataFolder, wordPieces: WordPieces): Lesson[] {
  const byText = new Map<string, { pieces: number[]; targets: number[] }>();
  for (const subject of subjects) {
    const rows = data.withoutTestTexts(subject.corpora.flatMap((name) => data.corpus(name)));
    for (const row of rows) {
      const { source, labels } = row;
      // A title there is the issue's, and no part of the comment.
      const { tokens, hasEnglishProse } = prepareDocument({ body: source.body });
      if (hasEnglishProse && !isKeptBack(row)) {
        const id = textId(source.body);
        const lesson = byText.get(id) ?? { pieces: wordPieces.of(tokens), targets: outputs.map(() => NaN) };
        for (const label of subject.labels) {
          lesson.targets[outputs.indexOf(label)] = Number(labels.includes(label));
        }
        byText.set(id, lesson);
      }
    }
  }
  return [...byText.values()];
}

/** Altered copies of the texts whose sentiment the teacher has learnt. */
export function variedTexts(data: DataFolder): Map<string, Row> {
  const rows = data.withoutTestTexts(sentimentCorpora.flatMap((name) => data.corpus(name)));
  return variations(rows.filter((row) => !isKeptBack(row)));
}

function questions(data: DataFolder, wordPieces: WordPieces): Question[] {
  const random = createRandom(1);
  const chosen = data.withoutTestTexts([...passages(data).values()]).flatMap(({ id, source }) => {
    const { tokens, hasEnglishProse } = prepareDocument(source);
    const isWanted = tokenTexts(tokens).some(isFeelingWord) || random.integer(plainEvery) === 0;
    return hasEnglishProse && isWanted ? [{ id, pieces: wordPieces.of(tokens) }] : [];
  });
  const varied = data.withoutTestTexts([...variedTexts(data).values()]).map(({ id, source }) => {
    return { id, pieces: wordPieces.of(prepareDocument(source).tokens) };
  });
  return [...random.shuffle(chosen).slice(0, passagesTaught), ...varied];
}

/** Sentiment, emotion and toxicity, from published corpora. A student did worse with this teacher's view of emotion. */
export const feelingsCourse: Course = {
  name: 'feelings',
  choices: labelSets.sentiment,
  flags: outputs.slice(labelSets.sentiment.length),
  encoders: [twelveLayers],
  epochs: 2,
  lessons,
  questions,
};
