import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadComposition } from '@threadsense/cli';
import { Engine } from '@threadsense/engine';
import { median } from '@threadsense/evaluation';
import type { Message } from '@threadsense/messages';
import { Store } from '@threadsense/store';
import type { Benchmark, BenchmarkContext, Result } from '../comparison.js';
import { copyOf, largeStream, readStream, toJsonLines } from '../streams.js';
import { formatRatio, formatSeconds, timeCommands } from '../timing.js';

const longThreads = [10_000, 100_000];

/** What one more message costs: after the stream, after ten times the stream, and in very long threads. */
export const updateBenchmark: Benchmark = async (context) => {
  const messages = readStream(context);
  const db = join(context.scratch, 'history');
  const responses = copyOf(messages, 0).filter(({ id, thread }, index) => id !== thread && index % 2000 === 0);
  const copies = (...numbers: number[]): (() => Message[])[] => numbers.map((copy) => () => copyOf(messages, copy));
  const once = await analyse(context, db, copies(0));
  const small = await millisecondsForOneMore(db, responses, 'first');
  const nineMore = await analyse(context, db, copies(1, 2, 3, 4, 5, 6, 7, 8, 9));
  const large = await millisecondsForOneMore(db, responses, 'second');

  const inLongThreads: Result[] = [];
  for (const length of longThreads) {
    const thread = [...messages, ...messages]
      .slice(0, length)
      .map((each, index) => ({ ...each, id: `${length}/${index}`, thread: `${length}/0` }));
    await analyse(context, db, [() => thread]);
    inLongThreads.push({
      work: 'One more message in a long thread',
      input: `${length.toLocaleString('en')} messages in it`,
      ours: `${(await millisecondsForOneMore(db, thread.slice(-5), 'long')).toFixed(0)} ms`,
    });
  }
  const input = `${largeStream} ten times in one project`;
  return [
    {
      work: '`analyse`, the other nine copies beside the first',
      input,
      ours: formatSeconds(nineMore),
      peer: formatSeconds(once),
      figure: formatRatio(nineMore / once),
    },
    {
      work: 'One more message, beside a tenth of the history',
      input,
      ours: `${large.toFixed(0)} ms`,
      peer: `${small.toFixed(0)} ms`,
      figure: formatRatio(large / small),
    },
    ...inLongThreads,
  ];
};

async function analyse(
  { program, scratch }: BenchmarkContext,
  db: string,
  parts: (() => Message[])[],
): Promise<number> {
  const files = parts.map((part, index) => {
    const file = join(scratch, `part-${index}.jsonl`);
    writeFileSync(file, toJsonLines(part()));
    return file;
  });
  return (
    await timeCommands([{ words: [process.execPath, program, 'analyse', ...files, '--db', db], cores: 2 }], 1)
  )[0];
}

/** The median time from handing the engine a message until its metrics are stored. */
async function millisecondsForOneMore(db: string, models: readonly Message[], suffix: string): Promise<number> {
  const store = await Store.open(db);
  const engine = await Engine.start(store, (await loadComposition({})).composition);
  const times: number[] = [];
  for (const model of models) {
    const start = performance.now();
    await engine.ingest([{ ...model, id: `${model.id}/${suffix}` }]);
    await engine.settle();
    times.push(performance.now() - start);
  }
  await store.close();
  return median(times);
}
