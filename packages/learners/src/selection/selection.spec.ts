import { stratifiedFolds } from '@threadsense/evaluation';
import { UserError } from '@threadsense/messages';
import { planeCorpus } from '../../test-support/sample-corpora.js';
import { compareLearners, inlineRunner, tuneLearner } from '../index.js';
import type { FoldRunner, TuningOptions, TuningTrial } from '../index.js';

const corpus = planeCorpus(150, 1, (x, y) => x * x + y * y < 0.6);
const runner = inlineRunner({
  corpus,
  folds: stratifiedFolds(
    corpus.examples.map(({ labels }) => labels),
    { folds: 3 },
  ),
});

async function tune(options: TuningOptions, on: FoldRunner = runner): Promise<TuningTrial[]> {
  const trials = [];
  for await (const trial of tuneLearner(on, { learner: 'knn', settings: { minCount: 1 } }, options)) {
    trials.push(trial);
  }
  return trials;
}

describe('tuneLearner', () => {
  it('starts from the defaults, and carries on as if it had never stopped', async () => {
    const whole = await tune({ trials: 8 });
    expect(whole[0].candidate).toMatchObject({ neighbours: 15, wordNgrams: 2 });
    expect(whole[0].candidate).not.toHaveProperty('minCount');
    expect(await tune({ trials: 8, earlier: JSON.parse(JSON.stringify(whole.slice(0, 6))) })).toEqual(whole.slice(6));
  });

  it('runs distinct trials side by side when there are more threads than folds', async () => {
    let [active, most] = [0, 0];
    const run: FoldRunner['run'] = (...job) => {
      most = Math.max(most, ++active);
      return runner.run(...job).finally(() => active--);
    };
    const trials = await tune({ trials: 8 }, { ...runner, capacity: 9, run });
    expect(new Set(trials.map(({ candidate }) => JSON.stringify(candidate))).size).toBe(8);
    expect(most).toBe(9);
  });

  it('stops when told to, without waiting for a trial', async () => {
    const stuck = { ...runner, run: () => new Promise<never>(() => undefined) };
    expect(await tune({ trials: 8, signal: AbortSignal.timeout(10) }, stuck)).toEqual([]);
  });

  it('scores a refused trial zero, but gives up if the defaults are refused', async () => {
    const refusing = { ...runner, run: () => Promise.reject(new UserError('diverged')) };
    await expect(tune({ trials: 2 }, refusing)).rejects.toThrow('diverged');
    const earlier = await tune({ trials: 1 });
    expect(await tune({ trials: 2, earlier }, refusing)).toMatchObject([{ score: 0, refusal: 'diverged' }]);
  });
});

test('compareLearners ranks contenders and tells real differences from none', async () => {
  const { standings, pairs, cochranQ } = await compareLearners(runner, [
    { name: 'blind', learner: 'svm-rbf', without: ['features'] },
    { name: 'kernel', learner: 'svm-rbf' },
    { name: 'twin', learner: 'svm-rbf' },
  ]);
  expect(standings.map(({ name }) => name)).toEqual(['kernel', 'twin', 'blind']);
  expect(standings[0].interval[0]).toBeGreaterThan(standings[2].interval[1]);
  expect(pairs.map(({ pValue }) => pValue < 0.001)).toEqual([false, true, true]);
  expect(cochranQ.pValue).toBeLessThan(0.001);
});
