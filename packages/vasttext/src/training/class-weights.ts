import { UserError } from '@threadsense/messages';
import { labelShares, targetsOf, type Corpus, type Example } from '../contracts/corpus.js';
import type { VastTextSettings } from '../settings.js';

/** What an example teaches: for each label, the probability to aim at and how much its error counts. */
export interface Lesson {
  readonly targets: readonly number[];
  readonly weights: readonly number[];
}

/** Combines the weights of labels with those of examples. */
export class ClassWeights {
  /** The label shares that a network trained with these weights assumes. */
  readonly priors: readonly number[];
  private readonly weights: readonly number[];
  private readonly shared = new Map<string, Lesson>();

  constructor(
    private readonly corpus: Corpus,
    setting: VastTextSettings['classWeights'],
  ) {
    const { labels, multiLabel } = corpus;
    const shares = labelShares(corpus);
    if (setting === 'balanced') {
      const balance = (share: number): number => (multiLabel ? 1 - share : 1 / labels.length) / share;
      this.weights = shares.map((share) => (share > 0 && share < 1 ? balance(share) : 1));
    } else {
      const unknown = Object.keys(setting).find((label) => !labels.includes(label));
      if (unknown !== undefined) {
        throw new UserError(`There is a class weight for "${unknown}", but the labels are ${labels.join(', ')}.`);
      }
      this.weights = labels.map((label) => (Object.hasOwn(setting, label) ? setting[label] : 1));
    }
    const masses = shares.map((share, label) => share * this.weights[label]);
    const total = masses.reduce((sum, mass) => sum + mass);
    this.priors = masses.map((mass, label) => mass / (multiLabel ? mass + 1 - shares[label] : total));
  }

  /** Examples with the same labels and weight share one lesson, which saves memory and cache misses. */
  lesson(example: Example): Lesson {
    if (example.targets) {
      return this.createLesson(example);
    }
    const key = JSON.stringify([example.weight, example.labels]);
    const lesson = this.shared.get(key) ?? this.createLesson(example);
    this.shared.set(key, lesson);
    return lesson;
  }

  private createLesson(example: Example): Lesson {
    const { labels, multiLabel } = this.corpus;
    const { weight = 1 } = example;
    const given = targetsOf(example, labels);
    const targets = this.weights.map((_, label) => given[label] || 0);
    if (multiLabel) {
      const weigh = (own: number, label: number): number => weight * (1 + given[label] * (own - 1)) || 0;
      return { targets, weights: this.weights.map(weigh) };
    }
    const overall = weight * targets.reduce((sum, target, label) => sum + target * this.weights[label], 0);
    return { targets, weights: targets.map(() => overall) };
  }
}
