import { DiskMap } from './disk-map.js';

it('keeps the newest value of each key, in memory, in its buffer and on disk', () => {
  const map = new DiskMap(100);
  const expected = new Map<string, string>();
  for (let step = 0; step < 30_000; step++) {
    const [key, value] = [
      `ké${(step * 7919) % 20_011}`,
      step === 15_000 ? 'é'.repeat(2_000_000) : `${step}ü`.repeat(step % 150),
    ];
    map.set(key, value);
    expected.set(key, value);
  }
  expect([...expected].filter(([key, value]) => map.get(key) !== value)).toEqual([]);
  expect(map.get('absent')).toBeUndefined();
  map.close();
});
