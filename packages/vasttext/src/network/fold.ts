import { firstWidth, type NetworkShape, type NetworkWeights } from './network-weights.js';
import { networkKernel } from '../kernel/kernel.js';

/** Embedding rows go to the kernel this many at a time. */
const rowsAtOnce = 256;

/**
 * Pooling is linear, so the embedding can be multiplied by the next layer once, in place of once for each text. The
 * result is a network with the same answers, whose dimension is that layer's width. A wider layer is left as it is.
 */
export function fold(shape: NetworkShape, weights: NetworkWeights): [NetworkShape, NetworkWeights] {
  const { rows, dimension } = shape;
  const width = firstWidth(shape);
  if (width >= dimension) {
    return [shape, weights];
  }
  const { kernel, buffers } = networkKernel.start({
    matrix: [Float32Array, dimension * width],
    input: [Float32Array, rowsAtOnce * dimension],
    output: [Float32Array, rowsAtOnce * width],
  });
  const { matrix, input, output } = buffers;
  matrix.set(weights.first.subarray(0, matrix.length));
  const embedding = new Float32Array(rows * width);
  for (let start = 0; start < rows; start += rowsAtOnce) {
    const count = Math.min(rowsAtOnce, rows - start);
    input.set(weights.embedding.subarray(start * dimension, (start + count) * dimension));
    for (let row = 0; row < count; row++) {
      kernel.multiply(
        matrix.byteOffset,
        dimension,
        width,
        input.byteOffset + row * dimension * 4,
        output.byteOffset + row * width * 4,
      );
    }
    embedding.set(output.subarray(0, count * width), start * width);
  }
  const identity = Array.from({ length: width * width }, (_, at) => (at % (width + 1) === 0 ? 1 : 0));
  const first = Float32Array.from([...identity, ...weights.first.subarray(matrix.length)]);
  return [
    { ...shape, dimension: width },
    { embedding, first, second: weights.second },
  ];
}
