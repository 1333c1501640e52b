import { createRandom, mean } from '../index.js';

test('draws have the stated mean and spread', () => {
  const random = createRandom(1);
  const draws = (draw: () => number) => Array.from({ length: 20_000 }, draw);
  expect(mean(draws(() => random.next()))).toBeCloseTo(0.5, 1);
  expect(mean(draws(() => random.normal() ** 2))).toBeCloseTo(1, 1);
  expect(new Set(draws(() => random.integer(3)))).toEqual(new Set([0, 1, 2]));
});

test('a shuffle reaches every order', () => {
  const orders = Array.from({ length: 60 }, (_, seed) =>
    createRandom(seed)
      .shuffle([...'abc'])
      .join(''),
  );
  expect([...new Set(orders)].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});
