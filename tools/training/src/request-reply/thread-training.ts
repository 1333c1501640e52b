import { threadFeatures } from '@threadsense/request-reply';
import { pickedCorpus, threadsCorpus, type DataFolder } from '../core/data-folder.js';
import type { Benchmark, TaskDescription } from '../core/task-description.js';
import type { SideCorpus } from '../cues/cue-traits.js';
import { cueTrainer } from '../cues/cue-trainer.js';
import { doubtfulRows } from '../rows/doubtful-rows.js';
import { writtenRows } from '../rows/written-rows.js';

/**
 * People labelled these, but as single sentences and by other schemes, and learning their mapped labels directly made
 * held-out threads worse. With their own labels they still show which words do the same work.
 */
const sideCorpora = ['content/github-huang', 'content/bugzilla-firefox'].map(
  (name) =>
    (data: DataFolder): SideCorpus => {
      const rows = data.corpus(name).map((row) => ({ ...row, labels: row.raw.original as string[] }));
      return { rows, labels: [...new Set(rows.flatMap((row) => row.labels))], smoothing: 10 };
    },
);

/** What the request-or-reply and content tasks have in common. */
export function threadTraining(
  key: 'requestReply' | 'content',
  priors: readonly number[],
): Pick<TaskDescription, 'featureNames' | 'rows' | 'train' | 'calibrateOn' | 'decision' | 'folds'> {
  return {
    featureNames: [...threadFeatures.names, 'length', 'questionMarks', 'hasCode', 'hasQuote', 'urls', 'mentions'],
    rows: (data) => [
      ...data.threads(key),
      // Their labeller gave fewer labels to a message than the corpus's did, so they teach but do not calibrate.
      ...data.modelLabelled(key).map((row) => ({ ...row, corpus: pickedCorpus })),
      ...doubtfulRows(data, key),
      ...writtenRows('threads', key, 1.5),
    ],
    train: cueTrainer(sideCorpora, { priors, peakWeight: 0.6, sumWeight: 0.6, lengthPower: 0.5, learningRate: 0.07 }),
    calibrateOn: [threadsCorpus],
    decision: 'macro-f1',
    folds: 3,
  };
}

/** The labelled real threads, as they are split and with each project left out in turn. */
export function threadBenchmarks(comparison: Omit<Benchmark, 'corpus' | 'decision'>): Benchmark[] {
  const threads = { corpus: threadsCorpus, decision: 'default', modelLabelled: true } as const;
  return [
    { ...threads, ...comparison },
    { ...threads, leaveOneProjectOut: true, note: 'leaving one project out' },
  ];
}
