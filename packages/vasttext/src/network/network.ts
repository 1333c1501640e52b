import { activate, sigmoid } from './activation.js';
import { networkKernel, type Kernel } from '../kernel/kernel.js';
import type { StartedKernel } from '../kernel/kernel-module.js';
import { Layer } from './layer.js';
import { firstWidth, type NetworkShape, type NetworkWeights } from './network-weights.js';

/** One text as the network takes it. */
export interface NetworkInput {
  /** The embedding rows of its known features. */
  readonly rows: Int32Array;
  /** What the sum of those rows is multiplied by. */
  readonly scale: number;
  /** Its numeric features, standardised. */
  readonly features: Float32Array;
}

/** Rows go to the kernel this many at a time, so that its memory never has to grow. */
const rowsAtOnce = 4096;

type Vector = 'merged' | 'dense' | 'output';
type Matrix = keyof NetworkWeights;
type FloatBuffer = Vector | `${Vector}Gradient` | 'first' | 'second' | `${Matrix}Energies`;
type Layout = Record<FloatBuffer, readonly [Float32ArrayConstructor, number]> & {
  rows: readonly [Int32ArrayConstructor, number];
  embedding: readonly [Float32ArrayConstructor | Int8ArrayConstructor, number];
};

function layoutOf(shape: NetworkShape, embedding: NetworkWeights['embedding']): Layout {
  const { rows, dimension, features, hidden, outputs } = shape;
  const inputs = dimension + features + 1;
  return {
    rows: [Int32Array, rowsAtOnce],
    merged: [Float32Array, inputs],
    dense: [Float32Array, hidden + 1],
    output: [Float32Array, outputs],
    mergedGradient: [Float32Array, inputs],
    denseGradient: [Float32Array, hidden],
    outputGradient: [Float32Array, outputs],
    first: [Float32Array, inputs * firstWidth(shape)],
    second: [Float32Array, hidden && (hidden + 1) * outputs],
    firstEnergies: [Float32Array, inputs],
    secondEnergies: [Float32Array, hidden + 1],
    embeddingEnergies: [Float32Array, embedding.length === 0 ? rows : 0],
    embedding: [embedding.BYTES_PER_ELEMENT === 1 ? Int8Array : Float32Array, rows * dimension],
  };
}

/** Embedding, pooling, merged numeric features, an optional dense layer and the outputs (CROSSMINER D3.3, section 3). */
export class Network {
  /** Views of the kernel's memory. */
  readonly weights: NetworkWeights;
  private readonly kernel: Kernel;
  private readonly buffers: StartedKernel<Kernel, Layout>['buffers'];
  private readonly first: Layer;
  /** Absent without a dense layer. */
  private readonly second?: Layer;
  private readonly addRows: Kernel['addRows'];

  /** An empty embedding stands for one of zeros, and makes a network that can learn. */
  constructor(
    readonly shape: NetworkShape,
    weights: NetworkWeights,
  ) {
    const { kernel, buffers } = networkKernel.start(layoutOf(shape, weights.embedding));
    const { embedding, first, second } = buffers;
    this.kernel = kernel;
    this.buffers = buffers;
    this.addRows = embedding.BYTES_PER_ELEMENT === 1 ? kernel.addByteRows : kernel.addRows;
    const link = (matrix: 'first' | 'second', from: Vector, to: Vector): Layer =>
      new Layer(kernel, {
        matrix: buffers[matrix],
        energies: buffers[`${matrix}Energies`],
        input: buffers[from],
        inputGradient: buffers[`${from}Gradient`],
        output: buffers[to],
        outputGradient: buffers[`${to}Gradient`],
      });
    this.first = link('first', 'merged', shape.hidden ? 'dense' : 'output');
    this.second = shape.hidden ? link('second', 'dense', 'output') : undefined;
    this.weights = { embedding, first, second };
    for (const name of ['embedding', 'first', 'second'] as const) {
      this.weights[name].set(weights[name]);
    }
  }

  /** The pooled embedding, then the numeric features, then 1 for the bias. Valid until the next call. */
  merge({ rows, scale, features }: NetworkInput): Float32Array {
    const { merged, embedding } = this.buffers;
    const { dimension } = this.shape;
    // `fill` and `set` take longer than a loop over so few numbers.
    for (let column = 0; column < dimension; column++) {
      merged[column] = 0;
    }
    for (let start = 0; start < rows.length; start += rowsAtOnce) {
      this.addRows(
        embedding.byteOffset,
        dimension,
        this.buffers.rows.byteOffset,
        this.stage(rows, start),
        merged.byteOffset,
      );
    }
    for (let column = 0; column < dimension; column++) {
      merged[column] *= scale;
    }
    for (let column = 0; column < features.length; column++) {
      merged[dimension + column] = features[column];
    }
    merged[merged.length - 1] = 1;
    return merged;
  }

  /** The probability of each label. */
  forward(input: NetworkInput): number[] {
    const { dense, output } = this.buffers;
    const { hidden, outputs, multiLabel } = this.shape;
    this.merge(input);
    this.first.forward();
    if (this.second) {
      for (let unit = 0; unit < hidden; unit++) {
        dense[unit] = 2 * sigmoid(2 * dense[unit]) - 1; // tanh
      }
      dense[hidden] = 1;
      this.second.forward();
    }
    const logits = [];
    for (let label = 0; label < outputs; label++) {
      logits.push(output[label]);
    }
    return activate(logits, multiLabel);
  }

  /** After `forward`: from a gradient of the outputs before their activation, the gradient of what `merge` gave. */
  backward(gradient: ArrayLike<number>): Float32Array {
    const { dense, mergedGradient, denseGradient, outputGradient } = this.buffers;
    outputGradient.set(gradient);
    this.second?.backward();
    for (let unit = 0; unit < denseGradient.length; unit++) {
      denseGradient[unit] *= 1 - dense[unit] * dense[unit];
    }
    this.first.backward();
    return mergedGradient;
  }

  /** Sets the sum of squared gradients that each embedding row is taken to have had. */
  resetEnergies(energy: number): void {
    this.buffers.embeddingEnergies.fill(energy);
  }

  /** After `backward`: one step of row-wise AdaGrad, at one rate for the embedding and another for the layers. */
  update({ rows, scale }: Omit<NetworkInput, 'features'>, embeddingRate: number, layerRate: number): void {
    const { embedding, embeddingEnergies, mergedGradient } = this.buffers;
    const { dimension } = this.shape;
    this.second?.update(layerRate);
    this.first.update(layerRate);
    mergedGradient.fill(0, dimension);
    for (let column = 0; column < dimension; column++) {
      mergedGradient[column] *= scale;
    }
    const [table, gradient, energies] = [embedding.byteOffset, mergedGradient.byteOffset, embeddingEnergies.byteOffset];
    for (let start = 0; start < rows.length; start += rowsAtOnce) {
      const count = this.stage(rows, start);
      this.kernel.updateRows(table, dimension, this.buffers.rows.byteOffset, count, gradient, energies, embeddingRate);
    }
  }

  /** Copies rows to where the kernel reads them, and says how many. */
  private stage(rows: Int32Array, start: number): number {
    const part = rows.length > rowsAtOnce ? rows.subarray(start, start + rowsAtOnce) : rows;
    this.buffers.rows.set(part);
    return part.length;
  }
}
