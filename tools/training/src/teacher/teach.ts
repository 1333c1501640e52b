import { mean } from '@threadsense/evaluation';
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
    'Fine-tunes pretrained encoders, and writes their view of unlabelled texts to labels/taught-COURSE.jsonl.gz.',
  )
  .addArgument(new Argument('<course>').choices(Object.keys(courses)));

await runWithData(command, async (data) => {
  const course = courses[command.args[0]];
  const tf = loadNativeTensorFlow();
  const wordPieces = new WordPieces((await pretrainedFile(course.encoders[0], 'vocab.txt')).toString().split('\n'));
  const [lessons, questions] = [course.lessons(data, wordPieces), course.questions(data, wordPieces)];
  const views: number[][][] = [];
  for (const encoder of course.encoders) {
    const weights = readSafetensors(await pretrainedFile(encoder, 'model.safetensors'));
    const teacher = new Teacher(tf, new Encoder(tf, weights), course);
    console.log(`${encoder.model} learns from ${lessons.length} texts, then judges ${questions.length}.`);
    teacher.learn(lessons);
    views.push(teacher.judge(questions.map(({ pieces }) => pieces)));
  }
  const meanLogits = (at: number): number[] =>
    views[0][at].map((_, output) => mean(views.map((view) => view[at][output])));
  writeAnswers(
    course,
    questions.map(({ id }, at) => ({ id, logits: meanLogits(at) })),
  );
});
