import { describeError } from '@threadsense/messages';
import type { Concern, MetricSettings, Thread, ThreadMessage } from '@threadsense/provider-api';
import { arrangeThread, type Day, type Observer, type Summary } from '@threadsense/provider-api/runtime';
import type { AuthorRow, Failure, ObservationRow, ThreadRow } from '@threadsense/store';
import { lineKindsOf } from '../annotation/analyse-message.js';
import { keyOf } from '../composition.js';
import type { LoadedThread } from './loaded-thread.js';

/** Those of one project, by name. */
type Authors = ReadonlyMap<string, AuthorRow>;

/** Runs every provider on a thread. One that fails adds nothing for this thread, and stops no other. */
export function observeThread(
  loaded: LoadedThread,
  authors: Authors | undefined,
  observers: readonly Observer[],
  settings: MetricSettings,
): { row: ThreadRow; observations: ObservationRow[] } {
  const { project, thread: id, channel, messages } = loaded;
  const thread = providersView(loaded, authors);
  const days = new Map<Day, Summary>();
  const concerns: Concern[] = [];
  const failures: Failure[] = [];
  for (const observer of observers) {
    try {
      observer.provider.requires?.forEach((requirement) => requireAnnotations(loaded, keyOf(requirement)));
      concerns.push(...observer.observe(thread, settings, days));
    } catch (error) {
      failures.push({ source: observer.provider.id, cause: describeError(error).slice(0, 500) });
    }
  }
  return {
    row: {
      project,
      thread: id,
      channel,
      openedBy: thread.openedBy,
      startedAt: messages[0].stored.time,
      lastMessageAt: messages.reduce((last, { stored }) => Math.max(last, stored.time), -Infinity),
      closedAt: thread.closedAt,
      messages: messages.length,
      concerns,
      failures,
    },
    observations: [...days].map(([day, summary]) => ({
      project,
      thread: id,
      channel,
      day,
      summary: JSON.stringify(summary),
    })),
  };
}

function providersView(loaded: LoadedThread, authors: Authors | undefined): Thread {
  const messages = loaded.messages.map(({ stored, annotations }): ThreadMessage => {
    const firsts = authors?.get(stored.author)?.firsts ?? [];
    return {
      id: stored.id,
      parent: stored.parent ?? undefined,
      author: stored.author,
      role: stored.role ?? undefined,
      time: stored.time,
      lineKinds: lineKindsOf(stored),
      annotations,
      firstInProject: firsts[0]?.id === stored.id,
      firstInChannel: firsts.some(({ id }) => id === stored.id),
      title: stored.title ?? undefined,
      body: stored.body ?? undefined,
    };
  });
  const { project, thread: id, channel } = loaded;
  const closedAt = loaded.messages[0].stored.closedAt ?? undefined;
  return arrangeThread({ project, id, channel, closedAt }, messages, (author) => authors?.get(author)?.bot === true);
}

function requireAnnotations({ messages }: LoadedThread, key: string): void {
  for (const { stored, annotations } of messages) {
    const annotation = annotations[key];
    if (annotation ? 'failure' in annotation : !Object.hasOwn(annotations, key)) {
      const cause = annotation && 'failure' in annotation ? annotation.failure : 'its text is no longer stored';
      throw new Error(`annotator ${key} has no result for message ${stored.id}: ${cause}`);
    }
  }
}
