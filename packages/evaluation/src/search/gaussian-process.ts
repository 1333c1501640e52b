import type { Random } from '../numbers/random.js';
import { sum } from '../numbers/statistics.js';

/** Scores of mean 0 and variance 1, at points of the unit cube. */
export interface Observations {
  readonly points: readonly (readonly number[])[];
  readonly scores: readonly number[];
  /** For each axis, whether its values are only the same or different. */
  readonly unordered: readonly boolean[];
}

/** Logarithms of the noise's variance, the signal's variance and each axis's length scale. */
type Scales = readonly number[];

/** Regression with a Matérn 5/2 kernel, as Snoek, Larochelle and Adams (2012) advise for tuning learners. */
export class GaussianProcess {
  /** The logarithm of the marginal likelihood, less a constant. */
  readonly evidence: number;
  private readonly variance: number;
  private readonly lengths: number[];
  /** The rows of the covariance's Cholesky factor. */
  private readonly factor: number[][] = [];
  private readonly whitened: number[];

  constructor(
    private readonly observations: Observations,
    readonly scales: Scales,
  ) {
    const [noise, variance, ...lengths] = scales.map(Math.exp);
    [this.variance, this.lengths] = [variance, lengths];
    for (const point of observations.points) {
      const row = this.project(point);
      this.factor.push([...row, Math.sqrt(Math.max(variance - dot(row, row), 0) + noise + 1e-6)]);
    }
    this.whitened = this.solve((index) => observations.scores[index]);
    this.evidence = -dot(this.whitened, this.whitened) / 2 - sum(this.factor.map((row, at) => Math.log(row[at])));
  }

  /** Finds likely scales by a stochastic climb, under log-normal priors that keep a few observations from misleading. */
  static fit(observations: Observations, random: Random): GaussianProcess {
    const usual = [Math.log(0.02), 0, ...observations.unordered.map(() => Math.log(0.7))];
    const merit = ({ evidence, scales }: GaussianProcess): number =>
      evidence - sum(scales.map((scale, index) => (scale - usual[index]) ** 2 / (index === 0 ? 6 : 2)));
    let best = new GaussianProcess(observations, usual);
    for (let step = 0; step < 20 * usual.length; step++) {
      const scales = best.scales.with(step % usual.length, best.scales[step % usual.length] + 0.6 * random.normal());
      const rival = new GaussianProcess(observations, scales);
      best = merit(rival) > merit(best) ? rival : best;
    }
    return best;
  }

  /** What the score at a point is believed to be, noise apart. */
  predict(point: readonly number[]): { mean: number; deviation: number } {
    const row = this.project(point);
    return { mean: dot(row, this.whitened), deviation: Math.sqrt(Math.max(this.variance - dot(row, row), 1e-12)) };
  }

  private project(point: readonly number[]): number[] {
    const { points, unordered } = this.observations;
    return this.solve((index) => {
      let squares = 0;
      for (let axis = 0; axis < point.length; axis++) {
        const gap = point[axis] - points[index][axis];
        squares += ((unordered[axis] ? Math.sign(gap) / 2 : gap) / this.lengths[axis]) ** 2;
      }
      const distance = Math.sqrt(5 * squares);
      return this.variance * (1 + distance + (distance * distance) / 3) * Math.exp(-distance);
    });
  }

  /** Forward substitution through the factor so far. */
  private solve(valueAt: (index: number) => number): number[] {
    const solution: number[] = [];
    this.factor.forEach((row, index) => solution.push((valueAt(index) - dot(solution, row)) / row[index]));
    return solution;
  }
}

/** Over the length of `left`. */
function dot(left: readonly number[], right: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < left.length; index++) {
    total += left[index] * right[index];
  }
  return total;
}
