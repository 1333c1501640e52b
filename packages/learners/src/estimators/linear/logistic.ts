import { choice, realNumber } from '../../settings/rules.js';
import { addOuterProduct, addProduct, addScaled, dot } from '../../vectors/dense-layer.js';
import { defineEstimator } from '../estimator.js';
import { outputCount, replaceWithResiduals } from '../outputs.js';
import { conditioningOf } from './conditioning.js';
import { openLinear } from './linear-model.js';
import { minimise } from './quasi-newton.js';

/** Multinomial logistic regression. It minimises `cost` times the cross-entropy plus the penalty; biases are free. */
export const logistic = defineEstimator({
  name: 'logistic',
  description: 'logistic regression with an L2 or L1 penalty',
  rules: { cost: realNumber(10, 1e-6, 1e12), penalty: choice('l2', 'l1') },
  searchSpace: { cost: { least: 0.1, most: 1000, log: true }, penalty: { choices: ['l2', 'l1'] } },
  // L-BFGS keeps about 18 copies of the weights.
  bytesPerColumn: (classCount) => 18 * 8 * outputCount(classCount),
  fit(data, { cost, penalty }, { onProgress }) {
    const { rows, classes, classCount, weights, width } = data;
    const outputs = new Float64Array(outputCount(classCount));
    const biasesAt = width * outputs.length;
    const { origin, scales } = conditioningOf(data, cost);
    const biasesOf = (point: Float64Array): Float64Array => {
      const biases = point.slice(biasesAt);
      addProduct(origin, point, biases);
      return biases;
    };
    const evaluate = (point: Float64Array, gradient: Float64Array): number => {
      const [layer, biases, biasGradient] = [point.subarray(0, biasesAt), biasesOf(point), gradient.subarray(biasesAt)];
      gradient.fill(0);
      let value = 0;
      if (penalty === 'l2') {
        gradient.set(layer);
        value = dot(layer, layer) / 2;
      }
      for (let row = 0; row < rows.length; row++) {
        outputs.set(biases);
        addProduct(rows[row], point, outputs);
        value += cost * weights[row] * replaceWithResiduals(outputs, classes[row], -cost * weights[row]);
        addOuterProduct(rows[row], outputs, gradient);
        addScaled(biasGradient, outputs, 1);
      }
      addOuterProduct(origin, biasGradient, gradient);
      return value;
    };
    const best = minimise(
      {
        scales: new Float64Array(biasesAt + outputs.length).map((_, cell) => scales[Math.floor(cell / outputs.length)]),
        lassoCount: penalty === 'l1' ? biasesAt : 0,
        evaluate,
      },
      onProgress,
    );
    const arrays = { weights: new Float32Array(best.subarray(0, biasesAt)), biases: new Float32Array(biasesOf(best)) };
    return { parameters: null, arrays };
  },
  open: openLinear,
});
