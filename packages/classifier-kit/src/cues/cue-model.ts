import { UserError } from '@threadsense/messages';
import { tokenText, type Explanation, type Tokens } from '@threadsense/text-normalisation';
import {
  activate,
  strongestFirst,
  tokensOf,
  Vocabulary,
  type Classifier,
  type Input,
  type ModelState,
  type Task,
  type VocabularyArrays,
} from '@threadsense/vasttext';
import { cuesOf, cuesPerToken } from './cue-hashes.js';
import { CuePool, mostPlaces, sumFactorOf, type Pooling } from './cue-pool.js';
import { SharedTable } from './shared-table.js';

/** What a cue model saves. It has an output for each label, but in softmax the last label is the zero for the others. */
export interface CueModelState extends ModelState {
  readonly parameters: Pooling;
  readonly arrays: VocabularyArrays & {
    /** A row of zeros for unknown cues, then the vocabulary's rows, each with a weight for every output. */
    readonly table: Int8Array;
    /** For each output, what one unit in the table is worth. */
    readonly steps: Float32Array;
    readonly biases: Float32Array;
    readonly featureMeans: Float32Array;
    /** A row for each numeric feature. */
    readonly featureWeights: Float32Array;
  };
}

export const cueLearner = 'cues';

/** A linear model over words, pairs and words in scope, which adds the strongest token to their sum. */
export class CueModel implements Classifier {
  readonly learner = cueLearner;
  readonly labels: readonly string[];
  readonly multiLabel: boolean;
  readonly featureNames: readonly string[];
  /** For the usual lengths of text, since a power takes as long as the rest of a small model. */
  private readonly sumFactors: Float64Array;
  /** With no cue and every feature at zero, where most features are. */
  private readonly restingLogits: number[] = [];
  private shared?: ReturnType<typeof SharedTable.join>;
  private vocabulary?: Vocabulary;

  constructor(
    task: Task,
    private readonly saved: CueModelState,
  ) {
    this.labels = task.labels;
    this.multiLabel = task.multiLabel;
    this.featureNames = task.featureNames;
    this.sumFactors = new Float64Array(256).map((_, count) => sumFactorOf(saved.parameters, count));
    const { biases, featureMeans, featureWeights } = saved.arrays;
    biases.forEach((bias, output) => {
      const offset = featureMeans.reduce(
        (sum, mean, at) => sum + mean * featureWeights[at * biases.length + output],
        0,
      );
      this.restingLogits.push(bias - offset);
    });
    this.restingLogits.push(...(task.multiLabel ? [] : [0]));
  }

  score(input: Input): number[] {
    return activate(this.logits(input), this.multiLabel);
  }

  /** Weights are log-odds against the zero label or, for that label, its best rival. Features at zero are left out. */
  explain(input: Input, label: string): Explanation {
    const { steps, featureMeans, featureWeights } = this.saved.arrays;
    const index = this.labels.indexOf(label);
    if (index === -1) {
      throw new UserError(`The model has no label "${label}". Its labels are ${this.labels.join(', ')}.`);
    }
    const tokens = tokensOf(input.text);
    const logits = this.logits({ ...input, text: tokens }).slice(0, steps.length);
    const [output, sign] = index < steps.length ? [index, 1] : [logits.indexOf(Math.max(...logits)), -1];
    const pushes = this.pushes(tokens, output);
    const totals = new Map<string, number>();
    for (let token = 0, at = 0; at + cuesPerToken < pushes.length; token++, at += cuesPerToken) {
      // Two tokens share a pair. The first and the last have their outer pairs to themselves.
      const pairs = pushes[at] / (token === 0 ? 1 : 2) + pushes[at + 3] / (token === tokens.count - 1 ? 1 : 2);
      const name = tokenText(tokens, token);
      totals.set(name, (totals.get(name) ?? 0) + (pairs + pushes[at + 1] + pushes[at + 2]) * steps[output] * sign);
    }
    const features = this.featureNames.flatMap((name, at) => {
      const value = input.features?.[at];
      return value
        ? [{ name, weight: (value - featureMeans[at]) * featureWeights[at * steps.length + output] * sign }]
        : [];
    });
    const words = Array.from(totals, ([name, weight]) => ({ name, weight }));
    return { label, words: strongestFirst(words), features: strongestFirst(features) };
  }

  state(): CueModelState {
    return this.saved;
  }

  private logits({ text, features = [] }: Input): number[] {
    const { keys, table: weights, steps, featureMeans, featureWeights } = this.saved.arrays;
    const outputs = steps.length;
    if (features.length !== featureMeans.length) {
      throw new UserError(`The model takes ${featureMeans.length} numeric features, and was given ${features.length}.`);
    }
    const tokens = tokensOf(text);
    const { table, column } = (this.shared ??= SharedTable.join(keys, weights.subarray(outputs), outputs));
    table.weigh(tokens);
    const { parameters } = this.saved;
    const sumFactor =
      tokens.count < this.sumFactors.length ? this.sumFactors[tokens.count] : sumFactorOf(parameters, tokens.count);
    const logits = this.restingLogits.slice();
    for (let output = 0; output < outputs; output++) {
      const pooled = table.sums[column + output] * sumFactor + table.peaks[column + output] * parameters.peakWeight;
      logits[output] += pooled * steps[output];
    }
    for (let at = 0; at < features.length; at++) {
      const value = features[at];
      for (let output = 0; value !== 0 && output < outputs; output++) {
        logits[output] += value * featureWeights[at * outputs + output];
      }
    }
    return logits;
  }

  /** What each place of a text adds to one output, in units of the table. */
  private pushes(tokens: Tokens, output: number): Float64Array {
    const { table, steps } = this.saved.arrays;
    const rows = cuesOf(tokens).slice(0, Math.min(tokens.count * cuesPerToken + 1, mostPlaces));
    (this.vocabulary ??= new Vocabulary(this.saved.arrays)).translateRange(rows, 0, rows.length, 0, true);
    const weights = new Float32Array(rows.length).map((_, place) => table[(rows[place] + 1) * steps.length + output]);
    const pool = new CuePool(this.saved.parameters);
    pool.pool(weights, tokens.count);
    return new Float64Array(weights).map((weight, place) => weight * pool.factorAt(place));
  }
}
