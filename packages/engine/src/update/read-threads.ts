import type { Database, StoredMessage, ThreadKey } from '@threadsense/store';

/** Whole threads, and the keys that they answer. A key without a thread has no messages left, or too many. */
export interface ThreadGroup {
  readonly keys: readonly ThreadKey[];
  readonly threads: readonly StoredMessage[][];
  readonly tooLong: readonly ThreadKey[];
}

const isSameThread = (a: ThreadKey, b: ThreadKey): boolean => a.thread === b.thread && a.project === b.project;

/** Reads threads a few thousand messages at a time, so that memory depends on the longest and not on their sum. */
export async function* readThreads(
  transaction: Database,
  keys: readonly ThreadKey[],
  { withText, longest, pageSize }: { withText: boolean; longest: number; pageSize: number },
): AsyncGenerator<ThreadGroup> {
  let [waiting, threads]: [readonly ThreadKey[], StoredMessage[][]] = [keys, []];
  const groupOf = (answered: readonly ThreadKey[]): ThreadGroup => ({
    keys: answered,
    threads: threads.filter(({ length }) => length <= longest),
    tooLong: threads.filter(({ length }) => length > longest).map(([first]) => first),
  });
  for await (const page of transaction.messages.ofThreads(keys, { withText, mostOfEach: longest + 1, pageSize })) {
    for (const message of page) {
      const last = threads.at(-1);
      if (last && isSameThread(last[0], message)) {
        last.push(message);
      } else {
        threads.push([message]);
      }
    }
    if (page.length === pageSize && threads.length > 1) {
      // The last thread may go on in the next page.
      const [unfinished] = threads.splice(-1);
      const end = waiting.findIndex((key) => isSameThread(key, unfinished[0]));
      yield groupOf(waiting.slice(0, end));
      [waiting, threads] = [waiting.slice(end), [unfinished]];
    }
  }
  yield groupOf(waiting);
}
