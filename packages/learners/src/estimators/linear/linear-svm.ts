import type { Random } from '@threadsense/evaluation';
import { realNumber } from '../../settings/rules.js';
import type { Dataset } from '../../vectors/dataset.js';
import { addOuterProduct, addProduct } from '../../vectors/dense-layer.js';
import { squaredLength } from '../../vectors/sparse-vector.js';
import { defineEstimator, type FitContext } from '../estimator.js';
import { marginScale } from '../margin-scale.js';
import { classOfOutput, outputCount } from '../outputs.js';
import { linearOutputs, openLinear, type LinearLayer } from './linear-model.js';

/** LIBLINEAR's stopping rule: the spread of the projected gradient over one pass. */
const tolerance = 0.1;
const maxPasses = 300;

/** How much a training error costs against the size of the weights: the C of the literature. */
const costRule = realNumber(1, 1e-6, 1e12);

/**
 * Separates one class from the rest under the squared hinge loss, by dual coordinate descent with shrinking
 * (Hsieh et al., "A Dual Coordinate Descent Method for Large-scale Linear SVM", 2008). The last weight is the bias.
 */
function separate(data: Dataset, members: readonly number[], kind: number, cost: number, random: Random): Float64Array {
  const { rows, classes, weights, width } = data;
  const plane = new Float64Array(width + 1);
  const alphas = new Float64Array(rows.length);
  const lengths = Float64Array.from(rows, (row) => squaredLength(row) + 1);
  const order = Int32Array.from(members);
  const cell = new Float64Array(1);
  let active = order.length;
  let shrinkAbove = Infinity;
  for (let pass = 0; pass < maxPasses; pass++) {
    random.shuffle(order.subarray(0, active));
    let [least, most] = [0, 0];
    for (let place = 0; place < active; place++) {
      const row = order[place];
      const sign = classes[row] === kind ? 1 : -1;
      const ridge = 0.5 / (cost * weights[row]);
      cell[0] = plane[width];
      addProduct(rows[row], plane, cell);
      const gradient = sign * cell[0] - 1 + ridge * alphas[row];
      if (alphas[row] > 0 || gradient < 0) {
        least = Math.min(least, gradient);
        most = Math.max(most, gradient);
        const step = Math.max(-gradient / (lengths[row] + ridge), -alphas[row]);
        alphas[row] += step;
        plane[width] += cell[0] = sign * step;
        addOuterProduct(rows[row], cell, plane);
      } else if (gradient > shrinkAbove) {
        order[place--] = order[--active];
        order[active] = row;
      }
    }
    shrinkAbove = most > 0 ? most : Infinity;
    if (most - least <= tolerance) {
      if (active === order.length) {
        break;
      }
      [active, shrinkAbove] = [order.length, Infinity];
    }
  }
  return plane;
}

/** One-against-the-rest machines, scaled so that their outputs are calibrated logits. */
export function fitLinearSvm(data: Dataset, cost: number, { random, onProgress }: FitContext): LinearLayer {
  const size = outputCount(data.classCount);
  let done = 0;
  const fitOn = (members: readonly number[], scale: number): LinearLayer => {
    const layer = { weights: new Float32Array(data.width * size), biases: new Float32Array(size) };
    for (let output = 0; output < size; output++) {
      const plane = separate(data, members, classOfOutput(output, data.classCount), cost, random);
      for (let column = 0; column < data.width; column++) {
        layer.weights[column * size + output] = scale * plane[column];
      }
      layer.biases[output] = scale * plane[data.width];
      onProgress(++done / (2 * size));
    }
    return layer;
  };
  const scale = marginScale(data, random, (members) => linearOutputs.bind(undefined, fitOn(members, 1)));
  return fitOn([...data.rows.keys()], scale);
}

export const linearSvm = defineEstimator({
  name: 'svm',
  description: 'linear support vector machine',
  rules: { cost: costRule },
  searchSpace: { cost: { least: 0.01, most: 100, log: true } },
  fit: (data, { cost }, context) => ({ parameters: null, arrays: fitLinearSvm(data, cost, context) }),
  open: openLinear,
});
