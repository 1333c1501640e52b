import type { AuthorJudge } from '@threadsense/provider-api';
import type { Observer } from '@threadsense/provider-api/runtime';
import type { Pipeline, Transaction } from '@threadsense/store';
import type { Analyser } from '../annotation/analyse-message.js';
import { within } from '../keys.js';
import { difference } from './difference.js';
import { mapInTurns } from './in-turns.js';
import { readKnownAuthors } from './known-authors.js';
import { loadThreads } from './loaded-thread.js';
import { observeThread } from './observe-thread.js';
import { participationsIn } from './participations.js';
import { readThreads, type ThreadGroup } from './read-threads.js';
import { updateAuthors } from './update-authors.js';

export interface ThreadTools {
  readonly observers: readonly Observer[];
  readonly judge: AuthorJudge;
  readonly analyse: Analyser;
  readonly longestThread: number;
  /** How many messages to read at once. More is quicker, since a regular author is judged once for each page. */
  readonly pageSize: number;
}

const textsInPage = 1000;

/** Replaces the observations of the threads that have waited longest. Gives how many threads that was. */
export async function updateThreads(transaction: Transaction, pipeline: Pipeline, tools: ThreadTools): Promise<number> {
  const keys = await transaction.queue.take();
  if (keys.length === 0) {
    if (pipeline.rebuilding) {
      await transaction.pipelines.finishRebuild();
    }
    return 0;
  }
  const withText = tools.observers.some(({ provider }) => provider.readsText);
  const reading = { withText, longest: tools.longestThread, pageSize: withText ? textsInPage : tools.pageSize };
  for await (const group of readThreads(transaction, keys, reading)) {
    await updateGroup(transaction, group, pipeline, tools);
  }
  return keys.length;
}

/** It asks early for what it will need, and waits for no write, so that the database works beside it. */
async function updateGroup(
  transaction: Transaction,
  group: ThreadGroup,
  pipeline: Pipeline,
  { observers, judge, analyse, longestThread }: ThreadTools,
): Promise<void> {
  const { keys } = group;
  const knownAuthors = transaction.meanwhile(readKnownAuthors(transaction, group));
  const oldObservations = transaction.meanwhile(transaction.observations.ofThreads(keys));
  const threads = await loadThreads(transaction, group.threads, pipeline, analyse);
  const participations = (await mapInTurns(threads, (thread) => participationsIn(thread, judge))).flat();
  const authors = await updateAuthors(transaction, await knownAuthors, participations, pipeline.policy, judge);
  const settings = { responseTargetHours: pipeline.policy.responseTargetHours };
  const results = await mapInTurns(threads, (thread) =>
    observeThread(thread, authors.get(thread.project), observers, settings),
  );

  const observations = difference(
    await oldObservations,
    results.flatMap((result) => result.observations),
    ({ project, thread, day }) => within(within(project, thread), day),
    (a, b) => a.summary === b.summary && a.channel === b.channel,
  );
  const existing = new Set(threads.map(({ project, thread }) => within(project, thread)));
  const refusal = { source: '*', cause: `it has more than ${longestThread.toLocaleString('en')} messages` };
  const rows = results.map(({ row }) => row);
  void transaction.meanwhile(
    Promise.all([
      transaction.observations.change(observations),
      transaction.threads.write(rows, pipeline.generation),
      transaction.threads.remove(keys.filter(({ project, thread }) => !existing.has(within(project, thread)))),
      transaction.threads.addUnobserved(group.tooLong, refusal, pipeline.generation),
    ]),
  );
}
