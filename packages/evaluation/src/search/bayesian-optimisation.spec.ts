import { bayesianSearch, createRandom, mean, randomSearch } from '../index.js';
import type { Candidate, Search, SearchSpace, Trial } from '../index.js';

const space: SearchSpace = {
  rate: { least: 0.001, most: 10, log: true },
  depth: { least: 1, most: 9, integer: true },
  share: { least: 0, most: 1 },
  kind: { choices: ['first', ['second'], {}] },
};

function hill(candidate: Candidate): number {
  const { rate, depth, share } = candidate as Record<string, number>;
  return (
    Number(Array.isArray(candidate.kind)) - Math.log10(rate / 0.05) ** 2 - (depth - 7) ** 2 / 8 - 4 * (share - 0.3) ** 2
  );
}

function run(search: Search, within: SearchSpace, count: number, seed: number, score = hill): Trial[] {
  const [trials, random] = [[] as Trial[], createRandom(seed)];
  for (let candidate; trials.length < count && (candidate = search(within, trials, random));) {
    trials.push({ candidate, score: score(candidate) });
  }
  return trials;
}

test('Bayesian search ends far closer to a smooth peak than random search', () => {
  const regret = (search: Search) =>
    mean([1, 2, 3].map((seed) => 1 - Math.max(...run(search, space, 22, seed).map(({ score }) => score))));
  expect(regret(bayesianSearch)).toBeLessThan(regret(randomSearch) / 3);
});

test.each([bayesianSearch, randomSearch])('a search tries each candidate once and then stops (%#)', (search) => {
  const tried = run(search, { depth: space.depth }, 50, 1, () => 0.5).map(({ candidate }) => candidate.depth);
  expect(tried.sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});
