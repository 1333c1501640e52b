import { prepareDocument } from '@threadsense/code-detector';
import { labelSets } from '@threadsense/messages';
import { tokenise } from '@threadsense/text-normalisation';
import { pickedCorpus, threadsCorpus, type DataFolder } from '../core/data-folder.js';
import type { Row } from '../core/row.js';
import { writtenCorpus } from '../cues/written-examples.js';
import { threadRows } from '../rows/thread-rows.js';
import { isKeptBack, type Course, type Lesson, type Question } from './course.js';
import { sixLayers, twelveLayers } from './pretrained-files.js';
import { unlabelledMessages } from './unlabelled-messages.js';
import type { WordPieces } from './word-pieces.js';

/** The encoder is told a message's channel and place by a word for each. */
const contextWords: Readonly<Record<string, string>> = {
  'pull-request': 'patch',
  'mailing-list': 'mail',
  opener: 'first',
  'follow-up': 'author',
  response: 'other',
};

/** Labellers have habits. A word names any but the shared threads' one, so unmarked texts are judged in that one's way. */
const labellerWords: Readonly<Record<string, string>> = { [pickedCorpus]: 'picked', [writtenCorpus]: 'written' };

function piecesOf({ source, context }: Row, wordPieces: WordPieces, labeller = ''): number[] | undefined {
  const { tokens, hasEnglishProse } = prepareDocument(source);
  const words = [labeller, context.channel ?? 'issue', context.place].map((name) => contextWords[name] ?? name);
  return hasEnglishProse ? [...wordPieces.of(tokenise(words.join(' '))), ...wordPieces.of(tokens).slice(1)] : undefined;
}

function lessons(data: DataFolder, wordPieces: WordPieces): Lesson[] {
  const [requests, contents] = (['requestReply', 'content'] as const).map((key) =>
    data.withoutTestTexts(threadRows(data, key)),
  );
  return requests.flatMap((row, at) => {
    const pieces = piecesOf(row, wordPieces, labellerWords[row.corpus]);
    const targets = [
      ...labelSets.requestReply.map((label) => Number(row.labels.includes(label))),
      ...labelSets.content.map((label) => Number(contents[at].labels.includes(label))),
    ];
    return pieces && !(row.corpus === threadsCorpus && isKeptBack(row)) ? [{ pieces, targets }] : [];
  });
}

function questions(data: DataFolder, wordPieces: WordPieces): Question[] {
  return [...unlabelledMessages(data)].flatMap(([id, row]) => {
    const pieces = piecesOf(row, wordPieces);
    return pieces ? [{ id, pieces }] : [];
  });
}

/** Request or reply, and content, from the model-labelled messages. */
export const threadsCourse: Course = {
  name: 'threads',
  choices: labelSets.requestReply,
  flags: labelSets.content,
  encoders: [sixLayers, twelveLayers],
  epochs: 3,
  lessons,
  questions,
};
