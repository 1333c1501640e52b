import { severityAnnotator } from '@threadsense/severity';
import type { DataFolder } from '../core/data-folder.js';
import { MessageTask } from '../core/message-task.js';
import type { Row } from '../core/row.js';
import { cueTrainer } from '../cues/cue-trainer.js';
import { writtenCorpus } from '../cues/written-examples.js';
import { writtenRows } from '../rows/written-rows.js';

const [eclipse, olderEclipse, xamarin, github] = [
  'severity/eclipse-2019-titles',
  'severity/eclipse-msr2013-titles',
  'severity/xamarin',
  'severity/nlbse24-issue-types',
];

function reports(data: DataFolder, name: string, part = 'train'): Row[] {
  const rows = data.corpus(name, part, name === github ? 'markdown' : 'plain');
  return rows.map((row) => ({ ...row, context: { place: 'opener', channel: 'issue' }, group: String(row.raw.title) }));
}

/** `normal` is last, so a word that says nothing of a rare level leaves that level's odds against `normal` alone. */
const labels = ['blocker', 'critical', 'major', 'minor', 'trivial', 'enhancement', 'normal'];

/** GitHub's labels give a type and no severity, so a bug or a question is spread over the levels as Eclipse's are. */
const typeTargets: Record<string, readonly number[]> = {
  feature: labels.map((label) => Number(label === 'enhancement')),
  bug: [0.03, 0.03, 0.08, 0.04, 0.01, 0, 0.81],
  question: [0.01, 0.01, 0.03, 0.05, 0.01, 0, 0.89],
};

/** The shares of the 2019 Eclipse reports, which are close to those of CROSSMINER's corpus. */
const priors = [0.024, 0.023, 0.067, 0.033, 0.007, 0.19, 0.656];

export const task = new MessageTask({
  annotator: severityAnnotator,
  labels,
  featureNames: ['length'],
  rows: (data) => [
    // It is the smallest corpus, and the only one where enhancements are as common as on a tracker of today.
    ...reports(data, eclipse).map((row) => ({ ...row, weight: 4 })),
    ...[olderEclipse, xamarin].flatMap((name) => reports(data, name)),
    ...reports(data, github).map((row) => ({ ...row, labels: [], targets: typeTargets[row.labels[0]] })),
    ...writtenRows('severity', 'severity', 6),
  ],
  train: cueTrainer([], {
    priors,
    traffic: [eclipse, writtenCorpus],
    peakWeight: 0.7,
    sumWeight: 0.7,
    lengthPower: 0.5,
    epochs: 3,
    learningRate: 0.04,
    leastWeight: 0.04,
  }),
  calibrateOn: [eclipse, xamarin],
  decision: 'macro-f1',
  expectedF1: true,
  folds: 3,
  benchmarks: [
    {
      corpus: eclipse,
      rows: (data, part) => reports(data, eclipse, part),
      decision: 'default',
      target: { macroF1: 0.32 },
      published: '0.305 (with descriptions, 14 times the data)',
      fastText: 0.246,
      scikitLearn: 0.279,
    },
    {
      corpus: xamarin,
      rows: (data, part) => reports(data, xamarin, part),
      decision: 'thresholds',
      target: { macroF1: 0.28 },
      fastText: 0.203,
      scikitLearn: 0.23,
    },
  ],
});
