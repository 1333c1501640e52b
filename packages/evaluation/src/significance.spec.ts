import { cochranQ, confidenceInterval, holmCorrection, mcNemar } from './index.js';
import { chiSquaredTail, normalTail } from './numbers/distributions.js';

// Expected values are those of SciPy and statsmodels.
const outcomes = (digits: string) => [...digits].map((digit) => digit === '1');

test.each([
  [3.84, 1, 0.0500435212],
  [5, 2, 0.0820849986],
  [7.8, 3, 0.0503310979],
  [30, 4, 4.894437128e-6],
  [100, 7, 1.078797967e-18],
  [20, 17, 0.2742292671],
])('chi-squared %d on %d degrees has the tail %d', (statistic, degrees, tail) => {
  expect(chiSquaredTail(statistic, degrees) / tail).toBeCloseTo(1, 7);
});

test.each([
  [-1, 0.8413447461],
  [2.9, 0.0018658133],
  [3.1, 0.00096760321],
  [8, 6.220960574e-16],
])('the normal tail beyond %d is %d', (z, tail) => {
  expect(normalTail(z) / tail).toBeCloseTo(1, 7);
});

test("Cochran's Q", () => {
  expect(cochranQ(['111111111100', '111110000010', '110000000001'].map(outcomes))).toEqual({
    statistic: 7.4,
    degrees: 2,
    pValue: expect.closeTo(0.02472353, 7),
  });
});

test("McNemar's test and its effect size", () => {
  const first = outcomes('1'.repeat(75) + '0'.repeat(25));
  const second = outcomes('1'.repeat(50) + '0'.repeat(25) + '1'.repeat(10) + '0'.repeat(15));
  expect(mcNemar(first, second)).toEqual({
    statistic: 5.6,
    pValue: expect.closeTo(0.01667385, 7),
    cramersV: expect.closeTo(Math.sqrt(0.056), 7),
  });
  const many = outcomes('1'.repeat(2400) + '0'.repeat(2600));
  expect(
    mcNemar(
      many,
      many.map((right) => !right),
    ).pValue,
  ).toBeCloseTo(0.00488365, 7);
});

test('classifiers that always agree do not differ', () => {
  const same = outcomes('1101');
  expect([cochranQ([same, same]).pValue, mcNemar(same, same).pValue]).toEqual([1, 1]);
});

test("Holm's correction", () => {
  expect(holmCorrection([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02]);
});

test("the bootstrap interval of an accuracy is the binomial's", () => {
  const [low, high] = confidenceInterval([...'a'.repeat(400)], [...'aaaab'.repeat(80)], ({ accuracy }) => accuracy);
  expect([low, high]).toEqual([expect.closeTo(0.8 - 1.96 * 0.02, 2), expect.closeTo(0.8 + 1.96 * 0.02, 2)]);
});
