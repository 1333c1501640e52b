import { UserError } from '@threadsense/messages';
import type { Input, Task } from './classifier.js';

/** A labelled text. Every learner reads `labels`; VastText also reads the optional fields. */
export interface Example extends Input {
  /** Exactly one, unless the task is multi-label. */
  readonly labels: readonly string[];
  /** How much the example counts: 1 by default. */
  readonly weight?: number;
  /**
   * Learnt in place of `labels`: a probability for each label of the task, such as a teacher's scores.
   * In a multi-label task NaN marks a label that nobody judged, and nothing is learnt about that label.
   */
  readonly targets?: ArrayLike<number>;
}

/** Examples of one task. A fold is `{ ...corpus, examples }`, which keeps the order of the labels. */
export interface Corpus extends Task {
  readonly examples: readonly Example[];
}

/** Checks examples and works out whatever part of the task is not given. Labels are sorted. */
export function createCorpus(examples: readonly Example[], task: Partial<Task> = {}): Corpus {
  if (examples.length === 0) {
    throw new UserError('The corpus has no examples.');
  }
  const {
    labels = [...new Set(examples.flatMap((example) => example.labels))].sort(),
    multiLabel = examples.some((example) => !example.targets && example.labels.length !== 1),
    featureNames = Array.from(examples[0].features ?? [], (_, index) => `feature ${index + 1}`),
  } = task;
  const corpus = { labels, multiLabel, featureNames, examples };
  const known = new Set(labels);
  examples.forEach((example, index) => {
    const fault = labelFault(example, corpus, known) ?? numberFault(example, corpus);
    if (fault) {
      throw new UserError(`Example ${index + 1} ${fault}.`);
    }
  });
  return corpus;
}

function labelFault({ labels, targets }: Example, task: Task, known: ReadonlySet<string>): string | undefined {
  if (targets) {
    const valid = (target: number): boolean =>
      (target >= 0 && target <= 1) || (task.multiLabel && Number.isNaN(target));
    return targets.length === task.labels.length && Array.from(targets).every(valid)
      ? undefined
      : `needs ${task.labels.length} targets from 0 to 1`;
  }
  if (!task.multiLabel && labels.length !== 1) {
    return `has ${labels.length} labels, but the task takes exactly one`;
  }
  const unknown = labels.find((label) => !known.has(label));
  return unknown === undefined ? undefined : `has the label "${unknown}", which is not one of the task's`;
}

function numberFault({ features = [], weight = 1 }: Example, task: Task): string | undefined {
  if (features.length !== task.featureNames.length || !Array.from(features).every(Number.isFinite)) {
    return `needs ${task.featureNames.length} finite numeric features`;
  }
  return weight >= 0 && weight < Infinity ? undefined : 'has a weight that is negative or not finite';
}

/** What should be predicted for an example, as a probability for each label. */
export function targetsOf(example: Example, labels: readonly string[]): ArrayLike<number> {
  return example.targets ?? labels.map((label) => (example.labels.includes(label) ? 1 : 0));
}

/** For each label, its weighted share among the examples that were judged for it. */
export function labelShares({ examples, labels }: Corpus): number[] {
  const positive = labels.map(() => 0);
  const judged = labels.map(() => 0);
  for (const example of examples) {
    const targets = targetsOf(example, labels);
    for (let label = 0; label < labels.length; label++) {
      if (!Number.isNaN(targets[label])) {
        positive[label] += (example.weight ?? 1) * targets[label];
        judged[label] += example.weight ?? 1;
      }
    }
  }
  return positive.map((sum, label) => sum / (judged[label] || 1));
}
