import type { Random } from '@threadsense/evaluation';
import { realNumber, wholeNumber } from '../../settings/rules.js';
import { addOuterProduct, addProduct, addScaled, dot } from '../../vectors/dense-layer.js';
import { denseVector, lowerBound, valueAt, type SparseVector } from '../../vectors/sparse-vector.js';
import { defineEstimator } from '../estimator.js';
import { openLinear } from './linear-model.js';
import { fitLinearSvm } from './linear-svm.js';

const powerIterations = 3;

/** Gram-Schmidt over a layer's outputs. One that adds no new direction becomes zero. */
function orthonormalise(layer: Float64Array, dimension: number): void {
  const axes: Float64Array[] = [];
  for (let output = 0; output < dimension; output++) {
    const axis = new Float64Array(layer.length / dimension).map((_, row) => layer[row * dimension + output]);
    const before = dot(axis, axis);
    axes.forEach((earlier) => addScaled(axis, earlier, -dot(axis, earlier)));
    const after = dot(axis, axis);
    const scale = after > 1e-24 * before ? after ** -0.5 : 0;
    axis.forEach((value, row) => (layer[row * dimension + output] = axis[row] = value * scale));
    axes.push(axis);
  }
}

/** An embedding for each n-gram, by latent semantic analysis: a basis of the texts' leading singular subspace. */
function learnEmbeddings(texts: SparseVector[], width: number, dimension: number, random: Random): Float64Array {
  let layer = new Float64Array(width * dimension).map(() => random.next() - 0.5);
  const embedding = new Float64Array(dimension);
  for (let iteration = 0; iteration < powerIterations; iteration++) {
    const next = new Float64Array(layer.length);
    for (const text of texts) {
      addProduct(text, layer, embedding.fill(0));
      addOuterProduct(text, embedding, next);
    }
    layer = next;
  }
  orthonormalise(layer, dimension);
  return layer;
}

/** A linear machine on each text's embedding and numeric features. Both steps are linear, so one layer is saved. */
export const denseSvm = defineEstimator({
  name: 'svm-dense',
  description: 'linear support vector machine on document embeddings',
  rules: { cost: realNumber(3, 1e-6, 1e12), dimension: wholeNumber(100, 1, 1000) },
  searchSpace: {
    cost: { least: 0.1, most: 100, log: true },
    dimension: { least: 25, most: 300, log: true, integer: true },
  },
  bytesPerColumn: (classCount, { dimension }) => 24 * dimension + 4 * classCount,
  fit(data, { cost, dimension }, context) {
    const { rows, width, textWidth } = data;
    const texts = rows.map(({ columns, values }) => {
      const end = lowerBound(columns, textWidth, 0, columns.length);
      return { columns: columns.subarray(0, end), values: values.subarray(0, end) };
    });
    const embeddings = learnEmbeddings(texts, textWidth, dimension, context.random);
    const merged = new Float64Array(dimension + width - textWidth);
    const embedded = rows.map((vector, row) => {
      addProduct(texts[row], embeddings, merged.fill(0).subarray(0, dimension));
      for (let column = textWidth; column < width; column++) {
        merged[dimension + column - textWidth] = valueAt(vector, column);
      }
      return denseVector(merged);
    });
    const { weights, biases } = fitLinearSvm({ ...data, rows: embedded, width: merged.length }, cost, context);

    const folded = new Float32Array(width * biases.length);
    const outputs = new Float64Array(biases.length);
    const embedding = denseVector(new Float32Array(dimension));
    for (let column = 0; column < textWidth; column++) {
      embedding.values.set(embeddings.subarray(column * dimension, (column + 1) * dimension));
      addProduct(embedding, weights, outputs.fill(0));
      folded.set(outputs, column * biases.length);
    }
    folded.set(weights.subarray(dimension * biases.length), textWidth * biases.length);
    return { parameters: null, arrays: { weights: folded, biases } };
  },
  open: openLinear,
});
