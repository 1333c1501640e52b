import type { Message, MessageRecord } from '@threadsense/messages';
import type { MessageKey, MessageVersion, Store } from '@threadsense/store';
import type { Analyser } from '../annotation/analyse-message.js';
import { annotationJob } from '../annotation/annotation-job.js';
import { OpeningAuthors } from '../annotation/opening-authors.js';
import { indexBy, within } from '../keys.js';
import { outranks, versionOf } from './rank.js';

const keyOf = ({ project, id }: MessageKey): string => within(project, id);

/** Readies records for writing. It holds no lock, so annotation, the costly part, runs side by side in every instance. */
export class Intake {
  private readonly openingAuthors = new OpeningAuthors();

  constructor(
    private readonly store: Store,
    private readonly analyse: Analyser,
  ) {}

  /** The records that are news to the store, annotated, each message once and in order of identity. */
  async prepare(records: readonly MessageRecord[]): Promise<MessageVersion[]> {
    const versions = await this.dropKnown(newestVersions(records));
    const messages = messagesOf(versions);
    const analyses = await this.analyse(messages.map((each) => annotationJob(each, this.openingAuthors.placeOf(each))));
    let next = 0;
    return versions.map(({ project, id, rankTime, rankHash, message }) => {
      return { project, id, rankTime, rankHash, message, analysis: message && analyses[next++] };
    });
  }

  /** The same look-up finds who opened these threads. A wrong guess at that costs only a second annotation. */
  private async dropKnown(versions: MessageVersion[]): Promise<MessageVersion[]> {
    const messages = messagesOf(versions);
    messages.forEach((message) => message.id === message.thread && this.openingAuthors.placeOf(message));
    const openers = messages
      .filter((message) => !this.openingAuthors.knows(message))
      .map(({ project, thread }) => ({ project, id: thread }));
    const wanted = indexBy<MessageKey>([...versions, ...openers], keyOf);
    const heads = indexBy(await this.store.messages.heads([...wanted.values()]), keyOf);
    for (const opener of openers) {
      const author = heads.get(keyOf(opener))?.author;
      if (author) {
        this.openingAuthors.remember(opener.project, opener.id, author);
      }
    }
    return heads.size === 0 ? versions : versions.filter((version) => outranks(version, heads.get(keyOf(version))));
  }
}

function newestVersions(records: readonly MessageRecord[]): MessageVersion[] {
  const newest = new Map<string, MessageVersion>();
  for (const version of records.map(versionOf)) {
    const key = keyOf(version);
    if (outranks(version, newest.get(key))) {
      newest.set(key, version);
    }
  }
  return [...newest].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, version]) => version);
}

function messagesOf(versions: readonly MessageVersion[]): Message[] {
  return versions.map(({ message }) => message).filter((message) => message !== undefined);
}
