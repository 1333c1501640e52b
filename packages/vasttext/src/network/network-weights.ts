/** The sizes of a network's layers. */
export interface NetworkShape {
  /** Rows of the embedding. */
  readonly rows: number;
  readonly dimension: number;
  readonly features: number;
  /** The width of the dense layer, or 0 if there is none. */
  readonly hidden: number;
  readonly outputs: number;
  /** Sigmoid outputs if true, softmax otherwise. */
  readonly multiLabel: boolean;
}

/** A network's matrices, each with a row for every input. The last row of `first` and of `second` is the bias. */
export type NetworkWeights = {
  readonly embedding: Float32Array | Int8Array;
  /** From the pooled embedding and the numeric features to the dense layer or, without one, to the outputs. */
  readonly first: Float32Array;
  /** From the dense layer to the outputs. Empty without a dense layer. */
  readonly second: Float32Array;
};

/** The width of the layer after the embedding. */
export function firstWidth({ hidden, outputs }: NetworkShape): number {
  return hidden || outputs;
}

/** Rounds the embedding to eight bits. Each column has its own step, which the next layer takes over. */
export function quantise(shape: NetworkShape, weights: NetworkWeights): NetworkWeights {
  const { embedding, first, second } = weights;
  const [dimension, width] = [shape.dimension, firstWidth(shape)];
  const steps = new Float32Array(dimension);
  const rounded = new Int8Array(embedding.length);
  for (let column = 0; column < dimension; column++) {
    for (let at = column; at < embedding.length; at += dimension) {
      steps[column] = Math.max(steps[column], Math.abs(embedding[at]) / 127);
    }
    for (let at = column; at < embedding.length; at += dimension) {
      rounded[at] = Math.round(embedding[at] / steps[column]);
    }
  }
  return { embedding: rounded, first: first.map((value, at) => value * (steps[Math.floor(at / width)] ?? 1)), second };
}
