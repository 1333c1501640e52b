import type { Engine } from '@threadsense/engine';
import { exitCodes } from '../terminal/exit-codes.js';
import { formatCount, warn } from '../terminal/output.js';
import { Progress } from '../terminal/progress.js';

/** Brings the metrics up to date, applies the limit on keeping text, and reports the providers that failed. */
export async function settle(engine: Engine, retainText: number | undefined): Promise<void> {
  const progress = new Progress();
  await engine.settle({
    onProgress: (threads, days) =>
      progress.update(`Computing metrics: ${formatCount(threads, 'thread')}, ${formatCount(days, 'day')}`),
  });
  progress.finish();
  const dropped = retainText === undefined ? 0 : await engine.dropOldText(retainText);
  if (dropped > 0) {
    warn(`Dropped the text of ${formatCount(dropped, 'message')}.`);
  }
  await engine.store.tidy(dropped > 0);
  for (const { source, threads, project, thread, cause } of await engine.store.threads.failures()) {
    const who = source === '*' ? 'every provider' : `provider ${source}`;
    warn(`${who} failed on ${formatCount(threads, 'thread')}, such as ${thread} in ${project}: ${cause}`);
    warn('Its metrics lack those threads. "threadsense rebuild" tries them again.');
    process.exitCode = exitCodes.incomplete;
  }
}
