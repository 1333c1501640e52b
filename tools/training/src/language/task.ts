import { writeFileSync } from 'node:fs';
import { prepareDocument } from '@threadsense/code-detector';
import { createRandom, scorePredictions } from '@threadsense/evaluation';
import { SpellingModel } from '@threadsense/text-normalisation';
import type { Task } from '../core/task.js';
import { englishPhrases, foreignPhrases } from './phrases.js';
import { trainSpelling } from './train-spelling.js';

/** Short texts from corpora that the model never learnt from. Each corpus is taken to be all of one language. */
const languageOf = {
  'hate/fortuna-pt': 'other',
  'hate/ross-de': 'other',
  'hate/waseem-hovy': 'english',
  'severity/eclipse-2019-titles': 'english',
  'sentiment/gerrit-senticr': 'english',
};

export const task: Task = {
  train(data, { dryRun }) {
    const random = createRandom(1);
    const english = englishPhrases(data, random);
    console.log(`language: ${english.length} English phrases.`);
    const weights = trainSpelling(english, foreignPhrases(english, random), random);
    if (!dryRun) {
      writeFileSync(SpellingModel.file, weights);
    }
  },

  evaluate(data) {
    const rows = Object.entries(languageOf).flatMap(([name, truth]) =>
      data.corpus(name, 'test').map(({ source }) => ({ truth, isEnglish: prepareDocument(source).hasEnglishProse })),
    );
    const scores = scorePredictions(
      rows.map(({ truth }) => truth),
      rows.map(({ isEnglish }) => (isEnglish ? 'english' : 'other')),
    );
    const note = 'Portuguese and German against English; never trained on';
    return [{ corpus: 'tweets, bug titles and review comments', note, scores }];
  },
};
