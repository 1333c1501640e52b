import { sum } from '@threadsense/evaluation';
import type { Classifier, ModelState, Task } from '@threadsense/vasttext';
import type { Answerer, Base } from '../bases/base.js';
import type { Strategy } from '../strategies/strategy.js';

/** A problem as it was posed, and which of its classes had examples. */
export interface Part {
  readonly classCount: number;
  readonly present: readonly number[];
  /** Its place among the solutions. A problem with fewer than two classes present needs none. */
  readonly solution?: number;
}

/** All that a base and a strategy have learnt. */
export interface Composite {
  readonly base: string;
  readonly strategy: string;
  readonly layout: unknown;
  readonly parts: readonly Part[];
  /** For each solution, the class shares that it was trained at, if weights or SMOTE moved them from the corpus's. */
  readonly shares?: readonly number[][];
  /** What the solutions share, and then each solution. */
  readonly states: readonly ModelState[];
}

/** Flattens a composite into one state. An array's name starts with the number of the state that it belongs to. */
function packComposite({ states, ...rest }: Composite): ModelState {
  const arrays = states.flatMap((state, number) =>
    Object.entries(state.arrays).map(([name, array]) => [`${number}/${name}`, array]),
  );
  return {
    parameters: { ...rest, states: states.map((state) => state.parameters) },
    arrays: Object.fromEntries(arrays),
  };
}

export function unpackComposite({ parameters, arrays }: ModelState): Composite {
  const packed = parameters as Omit<Composite, 'states'> & { states: unknown[] };
  const states = packed.states.map((own) => ({ parameters: own, arrays: {} }));
  for (const [path, array] of Object.entries(arrays)) {
    const [number, name] = path.split('/');
    Object.assign(states[Number(number)].arrays, { [name]: array });
  }
  return { ...packed, states };
}

/** The classifier that puts a base's answers together as a strategy says. */
export function openComposite(
  learner: string,
  { labels, multiLabel, featureNames }: Task,
  composite: Composite,
  base: Base,
  strategy: Strategy,
): Classifier {
  const [shared, ...solutions] = composite.states;
  const answererFor = base.open(shared, solutions);
  const combine = (answer: Answerer): number[] => {
    const answerPart = (problem: number): number[] => {
      const { classCount, present, solution } = composite.parts[problem];
      const known = solution === undefined ? [1] : answer(solution);
      const probabilities = new Array<number>(classCount).fill(0);
      present.forEach((kind, place) => (probabilities[kind] = known[place]));
      return probabilities;
    };
    const scores = strategy.combine(composite.layout, answerPart, labels.length);
    const total = sum(scores);
    return multiLabel ? scores : scores.map((score) => (total > 0 ? score / total : 1 / labels.length));
  };
  const { shares } = composite;
  return {
    learner,
    labels,
    multiLabel,
    featureNames,
    priors: shares && combine((solution) => shares[solution]),
    score: (input) => combine(answererFor(input)),
    state: () => packComposite(composite),
  };
}
