import { loadNativeTensorFlow } from '@threadsense/vasttext-tfjs';
import { Argument, Command } from 'commander';
import { runWithData } from '../core/run-tool.js';
import { Encoder } from './encoder.js';
import { feelingsCourse } from './feelings-course.js';
import { pretrainedFile, readSafetensors } from './pretrained-files.js';
import { writeAnswers } from './taught-file.js';
import { Teacher } from './teacher.js';
import { threadsCourse } from './threads-course.js';
import { WordPieces } from './word-pieces.js';

const courses = Object.fromEntries([feelingsCourse, threadsCourse].map((course) => [course.name, course]));

const command = new Command('npm run source -- tools/training/src/teacher/teach.ts')
  .description(
    'Fine-tunes a pretrained encoder, and writes its view of unlabelled texts to labels/taught-COURSE.jsonl.gz.',
  )
  .addArgument(new Argument('<course>').choices(Object.keys(courses)));

await runWithData(command, async (data) => {
  const course = courses[command.args[0]];
  const tf = loadNativeTensorFlow();
  const wordPieces = new WordPieces((await pretrainedFile(course.encoder, 'vocab.txt')).toString().split('\n'));
  const weights = readSafetensors(await pretrainedFile(course.encoder, 'model.safetensors'));
  const teacher = new Teacher(tf, new Encoder(tf, weights), course);
  const [lessons, questions] = [course.lessons(data, wordPieces), course.questions(data, wordPieces)];
  console.log(`Learning from ${lessons.length} texts.`);
  teacher.learn(lessons);
  console.log(`Judging ${questions.length} texts.`);
  const judged = teacher.judge(questions.map(({ pieces }) => pieces));
  const answers = questions.map(({ id }, at) => ({ id, logits: judged[at] }));
  writeAnswers(course, answers);
});
