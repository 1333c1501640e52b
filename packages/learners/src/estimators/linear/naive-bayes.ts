import { sum } from '@threadsense/evaluation';
import { realNumber } from '../../settings/rules.js';
import { classTotals } from '../../vectors/dataset.js';
import { defineEstimator } from '../estimator.js';
import { probabilitiesOf } from '../outputs.js';
import { linearOutputs } from './linear-model.js';

/** Keeps a feature that is constant within a class from deciding alone. Features are standardised, so it is relative. */
const leastVariance = 1e-4;

/** Multinomial in the n-grams and Gaussian in the numeric features. */
export const naiveBayes = defineEstimator({
  name: 'naive-bayes',
  description: 'naive Bayes, multinomial for text and Gaussian for numbers',
  rules: { smoothing: realNumber(0.1, 1e-9, 1e3) },
  searchSpace: { smoothing: { least: 0.003, most: 3, log: true } },
  fit(data, { smoothing }) {
    const { rows, classes, classCount, width, textWidth } = data;
    const totals = classTotals(data);
    const [sums, squares] = [new Float64Array(width * classCount), new Float64Array(width * classCount)];
    const textTotals = new Float64Array(classCount);
    const occurs = new Uint8Array(width);
    rows.forEach(({ columns, values }, row) =>
      columns.forEach((column, entry) => {
        const amount = data.weights[row] * values[entry];
        sums[column * classCount + classes[row]] += amount;
        squares[column * classCount + classes[row]] += amount * values[entry];
        occurs[column] = 1;
        textTotals[classes[row]] += column < textWidth ? amount : 0;
      }),
    );
    // Not the width: a vocabulary has spare columns.
    const vocabularySize = sum(occurs.subarray(0, textWidth));
    // A Gaussian's logarithm is quadratic: its linear and constant terms join those of the multinomial.
    const biases = Float32Array.from(totals, Math.log);
    const quadratics = new Float32Array((width - textWidth) * classCount);
    const weights = Float32Array.from(sums, (amount, cell) => {
      const kind = cell % classCount;
      if (cell < textWidth * classCount) {
        return Math.log((amount + smoothing) / (textTotals[kind] + smoothing * vocabularySize || smoothing));
      }
      const mean = amount / totals[kind];
      const variance = Math.max(squares[cell] / totals[kind] - mean ** 2, leastVariance / (width - textWidth));
      quadratics[cell - textWidth * classCount] = -0.5 / variance;
      biases[kind] -= (mean ** 2 / variance + Math.log(variance)) / 2;
      return mean / variance;
    });
    return { parameters: { textWidth }, arrays: { weights, biases, quadratics } };
  },
  open:
    ({ parameters: { textWidth }, arrays }) =>
    (vector) => {
      const { columns, values } = vector;
      const logits = linearOutputs(arrays, vector);
      for (let entry = columns.length - 1; entry >= 0 && columns[entry] >= textWidth; entry--) {
        const row = (columns[entry] - textWidth) * logits.length;
        logits.forEach((_, kind) => (logits[kind] += arrays.quadratics[row + kind] * values[entry] ** 2));
      }
      return probabilitiesOf(logits);
    },
});
