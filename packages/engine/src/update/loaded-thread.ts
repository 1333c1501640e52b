import type { Channel } from '@threadsense/messages';
import { inThreadOrder, placeInThread } from '@threadsense/provider-api/runtime';
import { decodeAnnotations } from '@threadsense/store';
import type { Database, Pipeline, StoredAnnotations, StoredMessage, ThreadKey } from '@threadsense/store';
import type { Analyser } from '../annotation/analyse-message.js';
import { annotationJob } from '../annotation/annotation-job.js';
import { indexBy, within } from '../keys.js';

export interface LoadedMessage {
  readonly stored: StoredMessage;
  readonly annotations: StoredAnnotations;
}

/** A thread that has messages, in thread order. */
export interface LoadedThread extends ThreadKey {
  readonly channel: Channel;
  readonly messages: readonly LoadedMessage[];
}

/** Bodies are read this many at a time, however long the thread. */
const textsInBatch = 500;
/** While one batch is annotated, the database writes the last and reads the next. */
const batchesAtOnce = 3;

/** Puts threads in order, annotating again each message whose place in its thread, or whose annotators, have changed. */
export async function loadThreads(
  transaction: Database,
  unordered: readonly StoredMessage[][],
  pipeline: Pipeline,
  analyse: Analyser,
): Promise<LoadedThread[]> {
  const threads = unordered.map((messages) => inThreadOrder(messages[0].thread, messages));
  const outdated = threads.flatMap((messages) => findOutdated(messages, pipeline));
  const annotateRest = async (): Promise<void> => {
    while (outdated.length > 0) {
      await annotateAgain(transaction, outdated.splice(0, textsInBatch), analyse, pipeline);
    }
  };
  await Promise.all(Array.from({ length: batchesAtOnce }, annotateRest));
  return threads.map((messages) => ({
    project: messages[0].project,
    thread: messages[0].thread,
    channel: messages[0].channel,
    messages: messages.map((stored) => ({ stored, annotations: decodeAnnotations(stored.annotations) })),
  }));
}

interface Outdated {
  readonly message: StoredMessage;
  readonly place: StoredMessage['place'];
}

function findOutdated(messages: readonly StoredMessage[], { annotatedSince }: Pipeline): Outdated[] {
  const { id, thread, author } = messages[0];
  return messages
    .map((message) => ({ message, place: placeInThread(message, thread, id === thread ? author : undefined) }))
    .filter(({ message, place }) => message.place !== place || message.generation < annotatedSince);
}

/** A message whose text has been dropped keeps the annotations that it has. */
async function annotateAgain(
  transaction: Database,
  outdated: readonly Outdated[],
  analyse: Analyser,
  { generation }: Pipeline,
): Promise<void> {
  const found = await transaction.messages.texts(outdated.map(({ message }) => message));
  const texts = indexBy(found, ({ project, id }) => within(project, id));
  const readable = outdated.flatMap(({ message, place }) => {
    const text = texts.get(within(message.project, message.id));
    const body = text?.source.body;
    return text && body !== undefined ? [{ message, text, job: annotationJob({ ...text.source, body }, place) }] : [];
  });
  const analyses = await analyse(readable.map(({ job }) => job));
  readable.forEach(({ message }, index) => Object.assign(message, analyses[index]));
  await transaction.messages.writeAnalyses(
    readable.map(({ text }, index) => ({ ...text, analysis: analyses[index] })),
    generation,
  );
}
