import fc from 'fast-check';
import { FeatureCounter, Vocabulary } from '../index.js';

it('gives each known hash a row of its own, and others none', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer(), { minLength: 2, maxLength: 1500, size: 'max' }), (hashes) => {
      const known = Int32Array.from(hashes.filter((_, index) => index % 2 === 0));
      const vocabulary = Vocabulary.of(known);
      const rows = hashes.map((hash) => vocabulary.rowOf(hash));
      expect(rows.map((row) => row !== -1)).toEqual(hashes.map((_, index) => index % 2 === 0));
      expect(new Set(rows).size).toBe(known.length + 1);
      const placed = Int32Array.from(hashes);
      vocabulary.translateRange(placed, 0, placed.length, 0, true);
      expect([...placed]).toEqual(rows);
      const items = Int32Array.from(hashes);
      expect([...items.subarray(0, vocabulary.translateRange(items, 0, items.length, 0))]).toEqual(
        rows.filter((row) => row !== -1),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('keeps the commonest features that reach the minimum count', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -20, max: 20 }), { size: 'large' }),
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 50 }),
      (hashes, minCount, most) => {
        const counter = new FeatureCounter();
        counter.add(hashes);
        const counts = (some: Iterable<number>) =>
          [...some].map((hash) => hashes.filter((other) => other === hash).length).sort((a, b) => b - a);
        expect(counts(counter.frequent(minCount, most))).toEqual(
          counts(new Set(hashes))
            .filter((count) => count >= minCount)
            .slice(0, most),
        );
      },
    ),
    { seed: 1 },
  );
});

it('loses no count as the counter grows', () => {
  const counter = new FeatureCounter();
  counter.add([...Array(20_000).keys()]);
  counter.add([5, 19_999]);
  expect([counter.frequent(1).length, [...counter.frequent(2).sort()]]).toEqual([20_000, [5, 19_999]]);
});
