import { accountStanding, toxicityAnnotator } from '@threadsense/toxicity';
import { threadsCorpus, type DataFolder } from '../core/data-folder.js';
import { MessageTask } from '../core/message-task.js';
import type { Row } from '../core/row.js';
import { accountRows } from '../cues/account-rows.js';
import { cueTrainer, redditEmotions, styleFeatureNames } from '../cues/cue-trainer.js';
import { groupMentions } from '../cues/group-mentions.js';
import { realTraffic } from '../cues/real-traffic.js';
import { writtenRows } from '../rows/written-rows.js';
import { passages } from '../teacher/passages.js';
import { taughtRows } from '../teacher/taught-rows.js';

const toxicr = 'toxicity/toxicr';
const incivility = 'toxicity/incivility-github';
const gitter = 'toxicity/gitter-ethereum';
const raman = 'toxicity/raman-github';

/** Every row there has its issue's title, which is no part of the comment. */
const comments = (data: DataFolder, part: string): Row[] =>
  data
    .corpus(incivility, part)
    .map((row) => ({ ...row, source: { body: row.source.body }, context: { place: 'response' } }));

export const task = new MessageTask({
  annotator: toxicityAnnotator,
  featureNames: [
    ...styleFeatureNames,
    ...accountStanding.names,
    'hostileToGroup',
    'hostileToPerson',
    'hostileToWork',
    'harmlessOath',
  ],
  rows: (data) => [
    // The teacher takes a wider view of toxicity than ToxiCR does, and would outweigh it.
    ...data.corpus(toxicr).map((row) => ({ ...row, weight: 1.5 })),
    ...[gitter, raman].flatMap((name) => data.corpus(name)),
    ...comments(data, 'train'),
    ...accountRows(data).map((row) => ({ ...row, labels: [row.labels[0] === 'hate' ? 'toxic' : 'civil'] })),
    ...realTraffic(data, 'toxicity'),
    ...writtenRows('toxicity'),
    ...groupMentions(data, 'civil'),
    ...taughtRows('toxicity', passages(data), 0.3),
  ],
  train: cueTrainer([redditEmotions], { priors: [0.005, 0.995], drift: 2, leastWeight: 0.08 }),
  calibrateOn: [threadsCorpus, toxicr, incivility, gitter, raman],
  // Too few real messages are toxic to tune on. This one was chosen by reading those on both sides of it.
  decision: [0.13, 0.87],
  benchmarks: [
    { corpus: toxicr, decision: 'thresholds', target: { macroF1: 0.91 }, fastText: 0.838, scikitLearn: 0.883 },
    {
      corpus: incivility,
      rows: comments,
      decision: 'thresholds',
      target: { macroF1: 0.75 },
      fastText: 0.68,
      scikitLearn: 0.714,
    },
    { corpus: gitter, decision: 'thresholds' },
    { corpus: raman, decision: 'thresholds' },
  ],
});
