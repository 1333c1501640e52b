const pauseMilliseconds = 100;

/** Gives `undefined` when the next item is slow to come, so that what a pipe has sent so far need not wait. */
export async function* withPauses<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item | undefined> {
  const iterator = items[Symbol.asyncIterator]();
  try {
    for (;;) {
      const coming = iterator.next();
      let timer: NodeJS.Timeout | undefined;
      const pause = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, pauseMilliseconds, undefined)));
      if (!(await Promise.race([coming, pause]).finally(() => clearTimeout(timer)))) {
        yield undefined;
      }
      const next = await coming;
      if (next.done) {
        return;
      }
      yield next.value;
    }
  } finally {
    // Not awaited: the source may be waiting for a pipe that stays silent.
    iterator.return?.().catch(() => undefined);
  }
}
