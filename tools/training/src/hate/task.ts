import { accountStanding, hateAnnotator } from '@threadsense/toxicity';
import { pickedCorpus } from '../core/data-folder.js';
import { MessageTask } from '../core/message-task.js';
import { accountRows, waseemHovy, withoutAccounts } from '../cues/account-rows.js';
import { cueTrainer, redditEmotions, styleFeatureNames } from '../cues/cue-trainer.js';
import { groupMentions } from '../cues/group-mentions.js';
import { realTraffic } from '../cues/real-traffic.js';
import { streamSample } from '../rows/stream-sample.js';

const priors = [0.001, 0.999];

export const task = new MessageTask({
  annotator: hateAnnotator,
  featureNames: [...styleFeatureNames, ...accountStanding.names, 'hostileToGroup'],
  rows: (data) => [
    ...withoutAccounts(data.corpus(waseemHovy)),
    ...accountRows(data),
    ...realTraffic(data, 'hate'),
    // Hate speech is so rare in the streams that they can stand for its absence.
    ...streamSample(data, 2000, 'none').map((row) => ({ ...row, corpus: pickedCorpus })),
    ...groupMentions(data, 'none'),
  ],
  train: cueTrainer([redditEmotions], {
    priors,
    // The sum fades fast, so that a word repeated through a long list does not add up to hate.
    sumWeight: 1.3,
    lengthPower: 0.7,
    addedLength: 20,
    epochs: 4,
    learningRate: 0.08,
    drift: 3,
    leastWeight: 0.08,
  }),
  calibrateOn: [waseemHovy],
  priors,
  // No real message is hateful, so this was chosen to leave nearly all of them alone.
  decision: [0.025, 0.975],
  benchmarks: [
    {
      corpus: waseemHovy,
      note: 'text only',
      rows: (data, part) => withoutAccounts(data.corpus(waseemHovy, part)),
      decision: 'thresholds',
      target: { macroF1: 0.84 },
      published: '0.82, weighted F1',
      fastText: 0.797,
      scikitLearn: 0.826,
    },
    // It calls most slurs merely offensive, and its own authors report racial bias in its labels.
    { corpus: 'hate/davidson', note: 'never trained on', decision: 'priors' },
  ],
});
