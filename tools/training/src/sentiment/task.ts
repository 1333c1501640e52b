import { inputReader, placeFeatures } from '@threadsense/classifier-kit';
import { prepareDocument } from '@threadsense/code-detector';
import { sentimentAnnotator } from '@threadsense/sentiment';
import { threadsCorpus } from '../core/data-folder.js';
import { MessageTask } from '../core/message-task.js';
import type { Row } from '../core/row.js';
import { cueTrainer, redditEmotions, reviewToxicity, styleFeatureNames } from '../cues/cue-trainer.js';
import { realTraffic } from '../cues/real-traffic.js';
import { writtenCorpus } from '../cues/written-examples.js';
import { writtenRows } from '../rows/written-rows.js';
import { variedTexts } from '../teacher/feelings-course.js';
import { passages } from '../teacher/passages.js';
import { taughtRows } from '../teacher/taught-rows.js';

const stackOverflow = 'sentiment/stackoverflow-senti4sd';
const github = 'sentiment/github-novielli';
const jira = 'sentiment/jira-ortu';

const readContrast = inputReader(['thanksThenContrast'], sentimentAnnotator.definition);

/** The teacher takes any thanks for positive, even those that are taken back. */
const isTrusted = ({ source, context }: Row): boolean => !readContrast(prepareDocument(source), context).features?.[0];

export const task = new MessageTask({
  annotator: sentimentAnnotator,
  featureNames: [...styleFeatureNames, ...placeFeatures.names, 'thanksThenContrast'],
  rows: (data) => [
    ...data.corpus(stackOverflow).map((row) => ({ ...row, weight: 1.3 })),
    ...data.corpus(github).map((row) => ({ ...row, weight: 2 })),
    // There every "thanks" is positive and every apology negative.
    ...data.corpus(jira).flatMap((row) => (/sorry|apolog/i.test(row.source.body) ? [] : [{ ...row, weight: 0.3 }])),
    ...realTraffic(data, 'sentiment'),
    ...writtenRows('feelings', 'sentiment'),
    ...taughtRows('sentiment', passages(data), 0.3).filter(isTrusted),
    ...taughtRows('sentiment', variedTexts(data), 0.7, 'varied').filter(isTrusted),
  ],
  train: cueTrainer([redditEmotions, reviewToxicity], {
    priors: [0.08, 0.02, 0.9],
    // Most picked messages were chosen for being doubtful, which their words alone do not show.
    traffic: [threadsCorpus, writtenCorpus],
    // The sum is nearly a mean, so that mild words do not add up through a long message.
    sumWeight: 1.4,
    lengthPower: 0.9,
    addedLength: 15,
    peakWeight: 1.4,
    learningRate: 0.1,
    leastWeight: 0.08,
  }),
  calibrateOn: [threadsCorpus],
  // Held-out F1 is flat from 0.2 to 1 for negative, and much lower puts the gloomiest stream over 5% negative.
  decision: [0.7, 0.85, 1],
  benchmarks: [
    {
      corpus: stackOverflow,
      decision: 'thresholds',
      target: { macroF1: 0.875 },
      published: 'VastText 0.855, Senti4SD 0.865',
      fastText: 0.822,
      scikitLearn: 0.852,
    },
    {
      corpus: github,
      decision: 'thresholds',
      target: { macroF1: 0.9 },
      published: 'XLNet 0.921',
      fastText: 0.839,
      scikitLearn: 0.868,
    },
    { corpus: jira, decision: 'priors' },
    {
      corpus: 'sentiment/gerrit-senticr',
      note: 'never trained on',
      decision: 'priors',
      rows: (data, part) =>
        data
          .corpus('sentiment/gerrit-senticr', part)
          .map((row) => (part === 'train' && row.labels[0] !== 'negative' ? { ...row, labels: ['neutral'] } : row)),
      labels: ['negative', 'non-negative'],
      relabel: ([label]) => [label === 'negative' ? label : 'non-negative'],
    },
    { corpus: threadsCorpus, modelLabelled: true, decision: 'default' },
    {
      corpus: threadsCorpus,
      note: 'all threads, leaving one project out',
      modelLabelled: true,
      decision: 'default',
      leaveOneProjectOut: true,
      target: { macroF1: 0.7 },
      fastText: 0.526,
      scikitLearn: 0.545,
    },
  ],
});
