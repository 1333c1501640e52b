import type { Random } from '@threadsense/evaluation';
import type { IntList } from '../features/int-list.js';
import type { NetworkInput } from '../network/network.js';

/** Leaves out a random share of an input's rows, and scales up the rest, which it writes to `kept`. */
export function dropRows(
  { rows, scale, features }: NetworkInput,
  dropout: number,
  random: Random,
  kept: IntList,
): NetworkInput {
  kept.length = 0;
  const items = kept.reserve(rows.length);
  const threshold = (dropout * 2 ** 30) | 0;
  let length = 0;
  // A linear congruential step for each row costs a fraction of a call to `random`.
  for (let index = 0, state = (random.next() * 2 ** 32) | 0; index < rows.length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    items[length] = rows[index];
    length += +(state >>> 2 >= threshold);
  }
  kept.length = length;
  return { rows: kept.view(), scale: scale / (1 - dropout), features };
}
