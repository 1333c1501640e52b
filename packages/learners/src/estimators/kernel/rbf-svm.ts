import { UserError } from '@threadsense/messages';
import { realNumber } from '../../settings/rules.js';
import type { Dataset } from '../../vectors/dataset.js';
import { dotProducts, squaredLength, transpose, type SparseVector } from '../../vectors/sparse-vector.js';
import { defineEstimator } from '../estimator.js';
import { marginScale } from '../margin-scale.js';
import { classOfOutput, outputCount, probabilitiesOf } from '../outputs.js';
import { solveDual } from './minimal-optimisation.js';

/** Time grows with the square of the rows, and past this a run takes hours. */
const maxRows = 50_000;
const cacheBytes = 512 * 2 ** 20;

type Basis = Record<'starts' | 'columns', Int32Array> & Record<'values' | 'lengths', Float32Array>;
/** For each output in turn, a coefficient for each vector of the basis. */
type Machine = Basis & Record<'coefficients' | 'biases', Float32Array>;

function basisOf(rows: readonly SparseVector[], width: number): Basis {
  return { ...transpose(rows, width), lengths: Float32Array.from(rows, (row) => squaredLength(row)) };
}

function kernelValues(basis: Basis, gamma: number, vector: SparseVector): Float32Array {
  const { lengths } = basis;
  const kernel = new Float32Array(lengths.length);
  const length = squaredLength(vector);
  dotProducts(basis, vector, kernel);
  for (let row = 0; row < kernel.length; row++) {
    kernel[row] = Math.exp(-gamma * Math.max(0, length + lengths[row] - 2 * kernel[row]));
  }
  return kernel;
}

function marginsOf(machine: Machine, gamma: number, vector: SparseVector): Float64Array {
  const kernel = kernelValues(machine, gamma, vector);
  return Float64Array.from(machine.biases, (margin, output) => {
    for (let row = 0; row < kernel.length; row++) {
      margin += kernel[row] * machine.coefficients[output * kernel.length + row];
    }
    return margin;
  });
}

/** Kernel rows on demand, dropping the least recently used. */
function cachedKernel({ rows, width }: Dataset, gamma: number): (row: number) => Float32Array {
  const basis = basisOf(rows, width);
  const cache = new Map<number, Float32Array>();
  return (row) => {
    const kernel = cache.get(row) ?? kernelValues(basis, gamma, rows[row]);
    cache.delete(row);
    if (cache.set(row, kernel).size * kernel.byteLength > cacheBytes) {
      cache.delete(cache.keys().next().value as number);
    }
    return kernel;
  };
}

/** One-against-the-rest machines with the kernel exp(-gamma × squared distance). */
export const rbfSvm = defineEstimator({
  name: 'svm-rbf',
  description: 'support vector machine with a radial basis kernel',
  rules: { cost: realNumber(10, 1e-6, 1e12), gamma: realNumber(0.5, 1e-9, 1e6) },
  searchSpace: { cost: { least: 0.1, most: 1000, log: true }, gamma: { least: 0.01, most: 10, log: true } },
  fit(data, { cost, gamma }, { random, onProgress }) {
    const { rows, classes, classCount, weights } = data;
    if (rows.length > maxRows) {
      throw new UserError(`svm-rbf takes up to ${maxRows} examples, not ${rows.length}. Use svm, or a sample.`);
    }
    const kernelRow = cachedKernel(data, gamma);
    let done = 0;
    const fitOn = (members: number[]): Machine => {
      const bounds = new Float64Array(rows.length);
      members.forEach((row) => (bounds[row] = cost * weights[row]));
      const duals = Array.from({ length: outputCount(classCount) }, (_, output) => {
        onProgress(done++ / (2 * outputCount(classCount)));
        const signs = Int8Array.from(classes, (kind) => (kind === classOfOutput(output, classCount) ? 1 : -1));
        return solveDual({ signs, bounds, kernelRow });
      });
      const support = members.filter((row) => duals.some(({ coefficients }) => coefficients[row] !== 0));
      const vectors = support.map((row) => rows[row]);
      return {
        ...basisOf(vectors, data.width),
        coefficients: Float32Array.from(duals.flatMap(({ coefficients }) => support.map((row) => coefficients[row]))),
        biases: Float32Array.from(duals, ({ bias }) => bias),
      };
    };
    const scale = marginScale(data, random, (members) => marginsOf.bind(undefined, fitOn(members), gamma));
    return { parameters: { gamma, scale }, arrays: fitOn([...rows.keys()]) };
  },
  open:
    ({ parameters: { gamma, scale }, arrays }) =>
    (vector) =>
      probabilitiesOf(marginsOf(arrays, gamma, vector).map((margin) => margin * scale)),
});
