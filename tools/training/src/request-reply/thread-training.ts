import { threadFeatures } from '@threadsense/request-reply';
import { threadsCorpus, type DataFolder } from '../core/data-folder.js';
import type { Benchmark, TaskDescription } from '../core/task-description.js';
import type { SideCorpus } from '../cues/cue-traits.js';
import { cueTrainer } from '../cues/cue-trainer.js';
import { threadRows, type ThreadKey } from '../rows/thread-rows.js';
import { taughtRows } from '../teacher/taught-rows.js';
import { unlabelledMessages } from '../teacher/unlabelled-messages.js';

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
  key: ThreadKey,
  priors: readonly number[],
): Pick<TaskDescription, 'featureNames' | 'rows' | 'train' | 'calibrateOn' | 'decision' | 'folds'> {
  return {
    featureNames: [...threadFeatures.names, 'length', 'questionMarks', 'hasCode', 'hasQuote', 'urls', 'mentions'],
    rows: (data) => [...threadRows(data, key), ...taughtRows(key, unlabelledMessages(data), 2)],
    train: cueTrainer(sideCorpora, {
      priors,
      sumWeight: 1,
      lengthPower: 0.75,
      addedLength: 8,
      peakWeight: 1,
      epochs: 5,
      learningRate: 0.09,
      leastWeight: 0.12,
    }),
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
