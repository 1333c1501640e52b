import { setImmediate as nextTurn } from 'node:timers/promises';

const turnMilliseconds = 5;

/** As `map`, with pauses in which sockets are served: otherwise a database server would wait for the end of it. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let turnEnd = performance.now() + turnMilliseconds;
  for (const item of items) {
    results.push(work(item));
    if (performance.now() > turnEnd) {
      await nextTurn();
      turnEnd = performance.now() + turnMilliseconds;
    }
  }
  return results;
}
