import { createRandom } from '@threadsense/evaluation';
import fc from 'fast-check';
import { macroF1Of, topicCorpus } from '../../test-support/sample-corpora.js';
import { findLearner } from '../index.js';
import { cascade } from './cascade.js';
import { clusterLabels, coOccurrences } from './label-clusters.js';
import { rakel } from './powersets.js';
import { upTo } from './strategy.js';

test.each([
  ['homer', { base: 'tree', clusters: 2 }],
  ['rakel', { base: 'tree', subsetSize: 2 }],
  ['label-powerset', { base: 'logistic' }],
  ['binary-relevance', { base: 'fasttext' }],
])('%s works over another base: %j', (name, settings) => {
  const model = findLearner(name).train(topicCorpus(240, 1, true), settings);
  expect(macroF1Of(model, topicCorpus(80, 2, true))).toBeGreaterThan(0.9);
});

test('HOMER puts labels that occur together in one cluster', () => {
  const sets = [[0, 2], [0, 2], [0], [1, 3], [1, 3], [3]];
  const clusters = clusterLabels(upTo(4), 2, coOccurrences({ sets, labelCount: 4, multiLabel: true }), createRandom(1));
  expect(clusters.map((labels) => labels.sort()).sort()).toEqual([
    [0, 2],
    [1, 3],
  ]);
});

test("HOMER's clusters are balanced and hold each label once, and RAkEL's subsets cover every label", () => {
  const tables = fc.integer({ min: 4, max: 12 }).chain((labelCount) =>
    fc.record({
      labelCount: fc.constant(labelCount),
      sets: fc.array(fc.subarray(upTo(labelCount))),
      multiLabel: fc.constant(true),
    }),
  );
  fc.assert(
    fc.property(tables, fc.nat(), (table, seed) => {
      const all = upTo(table.labelCount);
      const clusters = clusterLabels(all, 3, coOccurrences(table), createRandom(seed));
      expect(clusters.flat().sort((left, right) => left - right)).toEqual(all);
      expect(Math.max(...clusters.map(({ length }) => length))).toBeLessThanOrEqual(Math.ceil(all.length / 3));
      const subsets = rakel.plan(table, () => 0, { subsetSize: 2, subsetsPerLabel: 1 }, createRandom(seed));
      expect(new Set(subsets.flatMap(({ labels }) => labels))).toEqual(new Set(all));
    }),
    { seed: 1 },
  );
});

test('the cascade starts with the commonest label and drops it from later stages', () => {
  const sets = [[1], [1], [1], [2], [2], [0]];
  const posed: (number | undefined)[][] = [];
  const table = { sets, labelCount: 3, multiLabel: false };
  const stages = cascade.plan(table, (_, classOf) => posed.push(sets.map(classOf)) - 1, {}, createRandom(1));
  expect(posed.slice(0, 2)).toEqual([
    [1, 1, 1, 0, 0, 0],
    [undefined, undefined, undefined, 1, 1, 0],
  ]);
  expect(cascade.combine(stages, (stage) => (stage < 2 ? [0.5, 0.5] : [0, 1]), 3)).toEqual([0.25, 0.5, 0.25]);
});
