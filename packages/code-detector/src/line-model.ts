import { UserError } from '@threadsense/messages';
import type { ModelFile } from '@threadsense/vasttext';
import { KindIndex } from './detected-kinds.js';
import type { LineInContext } from './line-contexts.js';
import { LineFeatures } from './line-features.js';
import { hiddenWidth, startLineKernel } from './line-kernel.js';

/** The arrays of a line model's file. */
export type LineModelArrays = {
  /** A row of `width` weights for each feature, in steps above and below 128. */
  readonly table: Uint8Array;
  /** The size of a step, for each column. */
  readonly steps: Float32Array;
  /** For each kind, `width` weights and a bias. */
  readonly output: Float32Array;
};

/** Judges one line without its neighbours: summed embeddings, a rectifier, and a softmax over the kinds. */
export class LineModel {
  static readonly learner = 'line-model-1';
  static readonly width = hiddenWidth;

  /** Appends the probability of each of `detectedKinds`. */
  readonly score: (line: LineInContext, into: number[]) => void;

  constructor(arrays: LineModelArrays) {
    const started = startLineKernel();
    const { kernel, buffers } = started;
    const features = new LineFeatures(started);
    const [table, steps, output] = (['table', 'steps', 'output'] as const).map((name) => {
      buffers[name].set(arrays[name]);
      return buffers[name].byteOffset;
    });
    const { scores } = buffers;
    const [rowsAt, scoresAt] = [buffers.rows.byteOffset, scores.byteOffset];
    this.score = (line, into) => {
      features.read(line);
      kernel.scoreLine(table, steps, output, KindIndex.count, rowsAt, features.pooled, features.count, scoresAt);
      for (let kind = 0; kind < KindIndex.count; kind++) {
        into.push(scores[kind]);
      }
    };
  }

  static load({ learner, arrays }: ModelFile): LineModel {
    if (learner !== LineModel.learner) {
      throw new UserError(`The code detector reads models of the kind "${LineModel.learner}", not "${learner}".`);
    }
    return new LineModel(arrays as LineModelArrays);
  }
}
