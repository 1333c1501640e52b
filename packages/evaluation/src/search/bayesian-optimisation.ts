import { normalDensity, normalTail } from '../numbers/distributions.js';
import type { Random } from '../numbers/random.js';
import { mean, median } from '../numbers/statistics.js';
import { GaussianProcess } from './gaussian-process.js';
import { candidateAt, pointOf, type Candidate, type SearchSpace } from './search-space.js';

/** A candidate and what it scored. Higher is better. */
export interface Trial {
  readonly candidate: Candidate;
  readonly score: number;
}

/**
 * Proposes what to try next from the trials so far, or nothing once it can find no untried candidate.
 * It keeps no state, so a search resumes from its list of trials.
 */
export type Search = (space: SearchSpace, trials: readonly Trial[], random: Random) => Candidate | undefined;

/** Trials before there is enough to fit a model to. */
const openingTrials = 5;
/** Fitting is cubic in the trials, so a long search models only its best. */
const modelledTrials = 100;
const pointsTried = 600;

function untried(space: SearchSpace, trials: readonly Trial[], points: number[][]): Candidate[] {
  const keyOf = (candidate: Candidate): string => JSON.stringify(Object.keys(space).map((name) => candidate[name]));
  const tried = new Set(trials.map(({ candidate }) => keyOf(candidate)));
  return points.map((point) => candidateAt(space, point)).filter((candidate) => !tried.has(keyOf(candidate)));
}

function randomPoints(space: SearchSpace, random: Random): number[][] {
  return Array.from({ length: pointsTried }, () => Object.keys(space).map(() => random.next()));
}

/** Uniform draws that never repeat a trial. */
export const randomSearch: Search = (space, trials, random) => untried(space, trials, randomPoints(space, random))[0];

/** Standardises scores, after squeezing the low ones: a ruinous trial would otherwise flatten all that matters. */
function warp(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const usualGap = best - median(scores) || best - Math.min(...scores) || 1;
  const squeezed = scores.map((score) => -Math.log1p((best - score) / usualGap));
  const centre = mean(squeezed);
  const deviation = Math.sqrt(mean(squeezed.map((score) => (score - centre) ** 2))) || 1;
  return squeezed.map((score) => (score - centre) / deviation);
}

/** Models the score with a Gaussian process, and proposes the candidate with the greatest expected improvement. */
export const bayesianSearch: Search = (space, trials, random) => {
  if (trials.length < openingTrials) {
    return randomSearch(space, trials, random);
  }
  const ranked = trials.toSorted((left, right) => right.score - left.score).slice(0, modelledTrials);
  const points = ranked.map(({ candidate }) => pointOf(space, candidate));
  const unordered = Object.values(space).map((axis) => 'choices' in axis);
  const process = GaussianProcess.fit({ points, unordered, scores: warp(ranked.map(({ score }) => score)) }, random);
  const toBeat = Math.max(...points.map((point) => process.predict(point).mean));

  // Uniform points seldom land near the best trials in many dimensions, so as many again are drawn around those.
  const nearBest = randomPoints(space, random).map((far, index) =>
    points[index % 3].map((place, axis) => (random.next() < 0.2 ? far[axis] : place + 0.1 * random.normal())),
  );
  let [proposal, greatest]: [Candidate | undefined, number] = [undefined, -Infinity];
  for (const candidate of untried(space, trials, [...randomPoints(space, random), ...nearBest])) {
    const { mean: expected, deviation } = process.predict(pointOf(space, candidate));
    const lead = (expected - toBeat) / deviation;
    const improvement = deviation * (lead * normalTail(-lead) + normalDensity(lead));
    if (improvement > greatest) {
      [proposal, greatest] = [candidate, improvement];
    }
  }
  return proposal;
};
