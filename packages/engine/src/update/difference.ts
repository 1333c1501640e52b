import { indexBy } from '../keys.js';

/** What turns the old rows into the new. `replaced` has the old form of each changed row. */
export function difference<Old, Fresh extends Old>(
  old: readonly Old[],
  fresh: readonly Fresh[],
  keyOf: (row: Old) => string,
  isSame: (a: Old, b: Fresh) => boolean,
): { added: Fresh[]; changed: Fresh[]; replaced: Old[]; removed: Old[] } {
  const remaining = indexBy(old, keyOf);
  const [added, changed, replaced]: [Fresh[], Fresh[], Old[]] = [[], [], []];
  for (const row of fresh) {
    // In a backlog most rows are new, and need no key.
    const previous = remaining.size > 0 ? remaining.get(keyOf(row)) : undefined;
    if (!previous) {
      added.push(row);
      continue;
    }
    remaining.delete(keyOf(row));
    if (!isSame(previous, row)) {
      changed.push(row);
      replaced.push(previous);
    }
  }
  return { added, changed, replaced, removed: [...remaining.values()] };
}
