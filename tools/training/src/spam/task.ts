import { spamAnnotator } from '@threadsense/spam';
import type { DataFolder } from '../core/data-folder.js';
import { MessageTask } from '../core/message-task.js';
import type { Row } from '../core/row.js';
import { cueTrainer } from '../cues/cue-trainer.js';
import { writtenCorpus } from '../cues/written-examples.js';
import { corpusComments } from '../rows/corpus-comments.js';
import { streamBotSample, streamSample, streamSampleCorpus } from '../rows/stream-sample.js';
import { writtenRows } from '../rows/written-rows.js';

const [mail, youtube] = ['spam/spamassassin-lists', 'spam/youtube'];
/** A guess at an open tracker or forum. The streams were moderated, and have next to none. */
const priors = [0.01, 0.99];

const mails = (data: DataFolder, part = 'train'): Row[] =>
  data
    .corpus(mail, part, 'email')
    .map((row) => ({ ...row, context: { ...row.context, channel: 'mailing-list' }, group: String(row.raw.author) }));

const comments = (data: DataFolder, part = 'train'): Row[] => data.corpus(youtube, part, 'html');

/** Only the accounts count, since a spammer's tweet need not be spam. They weigh little, since Twitter is no code forge. */
const accounts = (data: DataFolder, name: string): Row[] =>
  data.corpus(name).flatMap((row, index) => (index % 8 === 0 ? [{ ...row, source: { body: '' }, weight: 0.02 }] : []));

/** Percentages, prices and rows of links are rare among developers, so a random sample leaves them looking like spam. */
const resemblesOffer = /\d ?%|[$€£]\d|\bmoney\b|\bbuy\b|https?:\S+\s+https?:/;

/** A short remark has few words to outweigh "free" or "check out", so many more of those are learnt than of long ones. */
function everydayMessages(data: DataFolder): Row[] {
  const isShort = (row: Row): boolean => row.source.body.length < 150;
  const others = [
    ...data.corpus('toxicity/raman-github'),
    // Heated threads talk of money and paying, as offers do.
    ...corpusComments(data, 'toxicity/incivility-github/train'),
    ...data.corpus('emotion/jira-ortu', 'neutral'),
    ...data.corpus('severity/eclipse-2019-titles'),
  ];
  return [
    ...streamSample(data, 1500, 'legitimate', (row) => !isShort(row)),
    ...streamSample(data, 6000, 'legitimate', isShort),
    ...streamSample(data, 800, 'legitimate', (row) => !isShort(row) && resemblesOffer.test(row.source.body)),
    ...others.map((row) => ({ ...row, corpus: streamSampleCorpus, labels: ['legitimate'] })),
  ];
}

export const task = new MessageTask({
  annotator: spamAnnotator,
  featureNames: [
    ...(spamAnnotator.definition.features ?? []).flatMap(({ names }) => names),
    ...['length', 'capitalWords', 'exclamationMarks', 'exclamationRuns', 'urls', 'hasQuote', 'hasCode', 'inlineCode'],
  ],
  rows: (data) => [
    ...mails(data).map((row) => ({ ...row, weight: 4 })),
    // There any "check out my" is spam, which among developers it seldom is.
    ...comments(data).map((row) => ({ ...row, weight: 0.2 })),
    ...accounts(data, 'spam/honeypot'),
    ...accounts(data, 'spam/cresci-2017'),
    ...everydayMessages(data),
    ...streamBotSample(data, 'legitimate'),
    ...writtenRows('automated').map((row) => ({ ...row, labels: ['legitimate'] })),
    ...writtenRows('spam', 'spam', 3.5),
  ],
  train: cueTrainer([], {
    priors,
    traffic: [streamSampleCorpus, writtenCorpus],
    peakWeight: 1,
    sumWeight: 3,
    lengthPower: 0.9,
    addedLength: 40,
    epochs: 16,
    dropout: 0.25,
    learningRate: 0.14,
    drift: 3,
    leastWeight: 0.08,
  }),
  calibrateOn: [mail],
  priors,
  // At one half, a third of plain spam passes. This flags under one in a thousand messages of other projects.
  decision: [0.3, 0.7],
  folds: 3,
  benchmarks: [
    {
      corpus: mail,
      rows: mails,
      decision: 'thresholds',
      target: { macroF1: 0.99 },
      fastText: 0.981,
      scikitLearn: 0.998,
    },
    { corpus: youtube, rows: comments, decision: 'thresholds' },
  ],
});
