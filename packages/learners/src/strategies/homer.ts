import { wholeNumber } from '../settings/rules.js';
import { clusterLabels, coOccurrences } from './label-clusters.js';
import { defineStrategy, upTo } from './strategy.js';

/** A group of labels, with the problem of whether an example that reached its parent has any of them. */
interface Branch {
  readonly problem: number;
  readonly labels: readonly number[];
  readonly branches: readonly Branch[];
}

/**
 * Tsoumakas, Katakis and Vlahavas, "Effective and Efficient Multilabel Classification in Domains with Large Number of
 * Labels", 2008. A label scores the least probability on its path, so it passes 0.5 just when HOMER would reach it.
 */
export const homer = defineStrategy({
  name: 'homer',
  description: 'HOMER: a tree of yes-or-no classifiers over clusters of labels',
  rules: { clusters: wholeNumber(3, 2, 100) },
  searchSpace: { clusters: { least: 2, most: 6, integer: true } },
  plan(table, pose, { clusters }, random) {
    const together = coOccurrences(table);
    const divide = (parent: number[], reaches: (set: readonly number[]) => boolean): Branch[] => {
      const groups =
        parent.length > clusters ? clusterLabels(parent, clusters, together, random) : parent.map((label) => [label]);
      return groups.map((labels) => {
        const hasAny = (set: readonly number[]): boolean => set.some((label) => labels.includes(label));
        const problem = pose(2, (set) => (reaches(set) ? Number(hasAny(set)) : undefined));
        return { problem, labels, branches: labels.length > 1 ? divide(labels, hasAny) : [] };
      });
    };
    return divide(upTo(table.labelCount), () => true);
  },
  combine(top, answer, labelCount) {
    const scores = new Array<number>(labelCount).fill(1);
    const visit = ({ problem, labels, branches }: Branch): void => {
      const [, probability] = answer(problem);
      labels.forEach((label) => (scores[label] = Math.min(scores[label], probability)));
      branches.forEach(visit);
    };
    top.forEach(visit);
    return scores;
  },
});
