import type { Answerer } from '../bases/base.js';
import { wholeNumber } from '../settings/rules.js';
import { defineStrategy, upTo, type LabelTable, type Poser } from './strategy.js';

/** A problem whose classes are the combinations of some labels that occur in the corpus. */
interface Powerset {
  readonly problem: number;
  readonly labels: readonly number[];
  readonly combinations: readonly (readonly number[])[];
}

function posePowerset({ sets }: LabelTable, pose: Poser, labels: readonly number[]): Powerset {
  const within = (set: readonly number[]): number[] => set.filter((label) => labels.includes(label));
  const distinct = new Map(sets.map(within).map((set) => [String(set), set]));
  const classes = new Map([...distinct.keys()].map((key, kind) => [key, kind]));
  const problem = pose(classes.size, (set) => classes.get(String(within(set))));
  return { problem, labels, combinations: [...distinct.values()] };
}

/** A label's probability is that of all combinations that hold it, averaged over the powersets that know it. */
function combinePowersets(powersets: readonly Powerset[], answer: Answerer, labelCount: number): number[] {
  const [sums, voters] = [new Float64Array(labelCount), new Int32Array(labelCount)];
  for (const { problem, labels, combinations } of powersets) {
    answer(problem).forEach((probability, kind) => combinations[kind].forEach((label) => (sums[label] += probability)));
    labels.forEach((label) => voters[label]++);
  }
  return Array.from(sums, (sum, label) => Math.min(1, sum / voters[label]));
}

export const labelPowerset = defineStrategy({
  name: 'label-powerset',
  description: 'one class for each combination of labels',
  rules: {},
  searchSpace: {},
  plan: (table, pose) => [posePowerset(table, pose, upTo(table.labelCount))],
  combine: combinePowersets,
});

/** Tsoumakas, Katakis and Vlahavas, "Random k-Labelsets for Multilabel Classification", 2011. */
export const rakel = defineStrategy({
  name: 'rakel',
  description: 'RAkEL: label powersets over random subsets of the labels',
  rules: { subsetSize: wholeNumber(3, 1, 20), subsetsPerLabel: wholeNumber(2, 1, 20) },
  searchSpace: { subsetSize: { least: 2, most: 5, integer: true } },
  plan(table, pose, { subsetSize, subsetsPerLabel }, random) {
    const all = upTo(table.labelCount);
    const subsets = new Map<string, number[]>();
    // Each label in turn is given random companions, so that none goes without a vote.
    for (
      let turn = 0;
      turn < 20 * subsetsPerLabel * all.length && subsets.size < subsetsPerLabel * all.length;
      turn++
    ) {
      const label = turn % all.length;
      const companions = random.shuffle(all.filter((other) => other !== label)).slice(0, subsetSize - 1);
      const subset = [label, ...companions].sort((left, right) => left - right);
      subsets.set(String(subset), subset);
    }
    return [...subsets.values()].map((subset) => posePowerset(table, pose, subset));
  },
  combine: combinePowersets,
});
