import { placeFeatures } from '@threadsense/classifier-kit';
import { emotionAnnotator } from '@threadsense/emotion';
import { threadsCorpus } from '../core/data-folder.js';
import { MessageTask } from '../core/message-task.js';
import { cueTrainer, redditEmotions, reviewToxicity, styleFeatureNames } from '../cues/cue-trainer.js';
import { realTraffic } from '../cues/real-traffic.js';
import { writtenRows } from '../rows/written-rows.js';

const jira = 'emotion/jira-ortu';
const stackOverflow = 'emotion/stackoverflow-novielli';
const github = 'emotion/github-imran';

export const task = new MessageTask({
  annotator: emotionAnnotator,
  multiLabel: true,
  featureNames: [...styleFeatureNames, ...placeFeatures.names],
  rows: (data) => [
    ...data.corpus(jira).map((row) => ({ ...row, weight: 1.6 })),
    ...[stackOverflow, github].flatMap((name) => data.corpus(name)),
    ...realTraffic(data, 'emotion'),
    ...writtenRows('feelings', 'emotion', 0.5),
  ],
  train: cueTrainer([redditEmotions, reviewToxicity], { priors: [0.065, 0.025, 0.012, 0.02, 0.004, 0.013], drift: 3 }),
  calibrateOn: [threadsCorpus],
  decision: 'macro-f1',
  benchmarks: [
    {
      corpus: jira,
      decision: 'thresholds',
      target: { macroF1: 0.62, microF1: 0.83 },
      published: '0.602, micro 0.793',
      scikitLearn: '0.538, micro 0.813',
    },
    {
      corpus: stackOverflow,
      decision: 'thresholds',
      target: { macroF1: 0.6 },
      published: '0.308, trained on Jira',
      scikitLearn: 0.537,
    },
    { corpus: github, decision: 'thresholds', target: { macroF1: 0.57 }, published: 0.486, scikitLearn: 0.522 },
    { corpus: threadsCorpus, modelLabelled: true, decision: 'default' },
  ],
});
