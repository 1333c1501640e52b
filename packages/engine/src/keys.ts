/** A name within a project, as a key for a Map. No valid name holds NUL. */
export function within(project: string, name: string | number): string {
  return project + '\0' + name;
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) {
      group.push(item);
    } else {
      groups.set(key, [item]);
    }
  }
  return groups;
}

/** The last item for each key. */
export function indexBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item> {
  const index = new Map<string, Item>();
  for (const item of items) {
    index.set(keyOf(item), item);
  }
  return index;
}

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
    const key = remaining.size > 0 ? keyOf(row) : undefined;
    const previous = key === undefined ? undefined : remaining.get(key);
    if (!previous) {
      added.push(row);
    } else if (remaining.delete(key as string) && !isSame(previous, row)) {
      changed.push(row);
      replaced.push(previous);
    }
  }
  return { added, changed, replaced, removed: [...remaining.values()] };
}
