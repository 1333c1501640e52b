import { writeFileSync } from 'node:fs';
import { prepareDocument } from '@threadsense/code-detector';
import { createRandom } from '@threadsense/evaluation';
import { tokenTexts, type Tokens } from '@threadsense/text-normalisation';
import { loadNativeTensorFlow } from '@threadsense/vasttext-tfjs';
import { Command } from 'commander';
import type { DataFolder } from '../core/data-folder.js';
import { runWithData } from '../core/run-tool.js';
import { isFeelingWord } from '../cues/word-traits.js';
import { Encoder } from './encoder.js';
import { lessonsOf } from './lessons.js';
import { passages } from './passages.js';
import { pretrainedFile, readSafetensors } from './pretrained-files.js';
import { teacherLabels } from './subjects.js';
import { taughtFile, taughtLabels, type TaughtLine } from './taught-rows.js';
import { Teacher } from './teacher.js';
import { WordPieces } from './word-pieces.js';

const passagesTaught = 45_000;
/** Most passages are plainly neutral, and teach little. One in so many of them is taken. */
const plainEvery = 10;

function choosePassages(data: DataFolder): { id: string; tokens: Tokens }[] {
  const random = createRandom(1);
  const chosen = data.withoutTestTexts([...passages(data).values()]).flatMap(({ id, source }) => {
    const { tokens, hasEnglishProse } = prepareDocument(source);
    const isWanted = tokenTexts(tokens).some(isFeelingWord) || random.integer(plainEvery) === 0;
    return hasEnglishProse && isWanted ? [{ id, tokens }] : [];
  });
  return random.shuffle(chosen).slice(0, passagesTaught);
}

const command = new Command('npm run source -- tools/training/src/teacher/teach.ts').description(
  'Fine-tunes a pretrained encoder, and rewrites labels/taught.jsonl with its view of unlabelled passages.',
);

await runWithData(command, async (data) => {
  const tf = loadNativeTensorFlow();
  const wordPieces = new WordPieces((await pretrainedFile('vocab.txt')).toString().split('\n'));
  const teacher = new Teacher(tf, new Encoder(tf, readSafetensors(await pretrainedFile('model.safetensors'))));
  const [lessons, chosen] = [lessonsOf(data, wordPieces), choosePassages(data)];
  console.log(`Learning from ${lessons.length} texts.`);
  teacher.learn(lessons);
  console.log(`Judging ${chosen.length} passages.`);
  const judged = teacher.judge(chosen.map(({ tokens }) => wordPieces.of(tokens)));
  const lines = judged.map((logits, at): TaughtLine => {
    return [chosen[at].id, ...taughtLabels.map((label) => Math.round(logits[teacherLabels.indexOf(label)] * 10))];
  });
  writeFileSync(taughtFile, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
});
