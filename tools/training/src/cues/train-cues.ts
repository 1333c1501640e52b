import { CueModel, CuePool, cuesOf, cuesPerToken, type Pooling } from '@threadsense/classifier-kit';
import { createRandom, mean } from '@threadsense/evaluation';
import { activate, targetsOf, tokensOf } from '@threadsense/vasttext';
import type { RowCorpus } from '../core/task-description.js';
import { AdaptiveWeights } from './adaptive-weights.js';
import { associations, corpusShares, type Observation } from './cue-statistics.js';
import { cueTable } from './cue-table.js';
import type { CueTraits } from './cue-traits.js';
import { CueWeights } from './cue-weights.js';
import { writtenCorpus } from './written-examples.js';

export interface CueSettings extends Pooling {
  readonly epochs: number;
  readonly learningRate: number;
  /** The share of each label in real traffic. The model's own scores assume it. */
  readonly priors: readonly number[];
  /** Corpora whose rows are real traffic, or were chosen from it by their text alone. */
  readonly traffic: readonly string[];
  /** How far the level of any other corpus may drift from what its label shares imply. */
  readonly drift: number;
  /** The share of a text's cues that each step hides, so that no label rests on a few of them. */
  readonly dropout?: number;
  /** A cue whose weights are all smaller is left out. That is most of them, and a small table is quick to load and search. */
  readonly leastWeight: number;
}

const smoothing = 5;
/** Numeric features are many and mostly repeat the words, so they learn slowly. */
const featureFreedom = 0.2;
/** An example that is nearly right already is not worth a step. */
const leastError = 0.002;

interface Lesson extends Observation {
  readonly features: ArrayLike<number>;
  /** For each place, the row of its cue or -1. */
  readonly rows: Int32Array;
}

/**
 * Trains one model on several corpora. Each corpus's logits are moved by its label shares (Menon and others, "Long-tail
 * learning via logit adjustment", 2021), so a corpus that is a third negative teaches words and not a gloomy prior.
 */
export function trainCues(corpus: RowCorpus, traits: CueTraits, settings: CueSettings): CueModel {
  const { labels, multiLabel, featureNames, examples } = corpus;
  const outputs = multiLabel ? labels.length : labels.length - 1;
  const observations = examples.map((example) => ({
    tokens: tokensOf(example.text),
    targets: targetsOf(example, labels),
    weight: example.weight ?? 1,
    corpus: example.row.corpus,
    features: example.features ?? [],
  }));
  observations.forEach(({ tokens }) => traits.addWordsOf(tokens));
  observations.filter((one) => one.corpus === writtenCorpus).forEach(({ tokens }) => traits.addGroupPairsOf(tokens));
  const weights = new CueWeights(associations(observations, outputs, smoothing), traits, outputs);
  const lessons = observations.map((observation): Lesson => {
    const cues = cuesOf(observation.tokens).subarray(0, observation.tokens.count * cuesPerToken + 1);
    return { ...observation, rows: cues.map((cue) => weights.rows.get(cue) ?? -1) };
  });
  const featureMeans = Float32Array.from(featureNames, (_, at) => mean(lessons.map(({ features }) => features[at])));

  const logitsAt = (shares: readonly number[]): number[] =>
    shares.slice(0, outputs).map((share) => Math.log(share / (multiLabel ? 1 - share : shares[outputs])));
  const levels = new Map(
    [...corpusShares(observations, labels.length)].map(([name, shares]) => {
      const isTraffic = settings.traffic.includes(name);
      const fixed = logitsAt(isTraffic ? settings.priors : shares);
      return [name, { fixed, drift: new AdaptiveWeights(outputs), freedom: isTraffic ? 0 : settings.drift }];
    }),
  );
  const [biases, numeric] = [new AdaptiveWeights(outputs), new AdaptiveWeights(featureNames.length * outputs)];
  const pools = Array.from({ length: outputs }, () => new CuePool(settings));
  const longest = lessons.reduce((most, { rows }) => Math.max(most, rows.length), 0);
  const gathered = new Float32Array(longest);

  const learn = ({ tokens, rows, features, targets, weight, corpus: name }: Lesson, rate: number): void => {
    const level = levels.get(name) as NonNullable<ReturnType<typeof levels.get>>;
    const logits = pools.map((pool, output) => {
      for (let place = 0; place < rows.length; place++) {
        gathered[place] = rows[place] < 0 ? 0 : weights.weight(rows[place], output);
      }
      let logit =
        pool.pool(gathered, tokens.count) + biases.values[output] + level.fixed[output] + level.drift.values[output];
      for (let at = 0; at < features.length; at++) {
        logit += (features[at] - featureMeans[at]) * numeric.values[at * outputs + output];
      }
      return logit;
    });
    const scores = activate(multiLabel ? logits : [...logits, 0], multiLabel);
    pools.forEach((pool, output) => {
      const error = (scores[output] - targets[output]) * weight;
      if (!(Math.abs(error) > leastError)) {
        return;
      }
      for (let place = 0; place < rows.length; place++) {
        if (rows[place] >= 0) {
          weights.step(rows[place], output, error * pool.factorAt(place), rate);
        }
      }
      for (let at = 0; at < features.length; at++) {
        numeric.step(at * outputs + output, error * (features[at] - featureMeans[at]), rate * featureFreedom);
      }
      biases.step(output, error, rate);
      level.drift.step(output, error, rate * level.freedom);
    });
  };

  const random = createRandom(1);
  const { dropout } = settings;
  const thinned = (lesson: Lesson): Lesson =>
    dropout ? { ...lesson, rows: lesson.rows.map((row) => (random.next() < dropout ? -1 : row)) } : lesson;
  const steps = settings.epochs * lessons.length;
  for (let step = 0; step < steps; step++) {
    if (step % lessons.length === 0) {
      random.shuffle(lessons);
    }
    learn(thinned(lessons[step % lessons.length]), settings.learningRate * Math.min(1, 2 * (1 - step / steps)));
  }
  const { sumWeight, lengthPower, addedLength, peakWeight } = settings;
  return new CueModel(corpus, {
    parameters: { sumWeight, lengthPower, addedLength, peakWeight },
    arrays: {
      ...cueTable(weights, settings.leastWeight),
      biases: Float32Array.from(logitsAt(settings.priors), (logit, output) => logit + biases.values[output]),
      featureMeans,
      featureWeights: numeric.values,
    },
  });
}
