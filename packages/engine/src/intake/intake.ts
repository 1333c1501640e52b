import type { Message, MessageRecord } from '@threadsense/messages';
import { isAlreadyStored } from '@threadsense/store';
import type { Database, MessageKey, MessageVersion, Rank, Store, Versions } from '@threadsense/store';
import type { Analyser } from '../annotation/analyse-message.js';
import { annotationJob } from '../annotation/annotation-job.js';
import { OpeningAuthors } from '../annotation/opening-authors.js';
import { indexBy, within } from '../keys.js';
import { requireActive } from '../versions/activation.js';
import { withoutForgotten } from './forgetting.js';
import { outranks, versionOf } from './rank.js';

/** Runs in the transaction that stores messages, for whatever must commit with them, such as offsets. */
export type Alongside = (transaction: Database) => Promise<void>;

/** Stores messages that have been annotated, and gives how many of them changed anything. */
export type WriteMessages = (alongside?: Alongside) => Promise<number>;

/** A smaller batch gains too little from being written as new to be worth a failure in the server's log. */
const fewestToWriteAsNew = 500;

const keyOf = ({ project, id }: MessageKey): string => within(project, id);

/** Annotates and stores messages. Annotation, the costly part, holds no lock, so it runs side by side in every instance. */
export class Intake {
  private readonly openingAuthors = new OpeningAuthors();
  /** Whether every record so far was new, as in a first import. Large batches are then not looked up. */
  private allWereNew: boolean | undefined;

  constructor(
    private readonly store: Store,
    private readonly analyse: Analyser,
    private readonly versions: Versions,
  ) {}

  /** Annotates the records that are news to the store, and changes nothing. */
  async prepare(records: readonly MessageRecord[]): Promise<WriteMessages> {
    const newest = newestVersions(records);
    const stored = await this.storedRanks(newest);
    const news = newest.filter((version, index) => outranks(version, stored[index]));
    const jobs = messagesOf(news).map((each) => annotationJob(each, this.openingAuthors.placeOf(each)));
    const analyses = await this.analyse(jobs);
    let next = 0;
    const annotated = news.map(({ project, id, rankTime, rankHash, message }) => {
      return { project, id, rankTime, rankHash, message, analysis: message && analyses[next++] };
    });
    const allNew = news.length >= fewestToWriteAsNew && !stored.some(Boolean);
    return (alongside) =>
      this.write(annotated, allNew, alongside).catch((error: unknown) => {
        if (!isAlreadyStored(error)) {
          throw error;
        }
        this.allWereNew = false;
        return this.write(annotated, false, alongside);
      });
  }

  /** The same look-up finds who opened these threads. A wrong guess at that costs only a second annotation. */
  private async storedRanks(versions: MessageVersion[]): Promise<(Rank | undefined)[]> {
    const messages = messagesOf(versions);
    messages.forEach((message) => message.id === message.thread && this.openingAuthors.placeOf(message));
    const openers = messages
      .filter((message) => !this.openingAuthors.knows(message))
      .map(({ project, thread }) => ({ project, id: thread }));
    const doubted = this.allWereNew && versions.length >= fewestToWriteAsNew ? [] : versions;
    // An opener that is among the versions is found twice, which does no harm.
    const wanted = [...doubted, ...indexBy(openers, keyOf).values()];
    const heads = indexBy(await this.store.messages.heads(wanted), keyOf);
    for (const opener of openers) {
      const author = heads.get(keyOf(opener))?.author;
      if (author) {
        this.openingAuthors.remember(opener.project, opener.id, author);
      }
    }
    const ranks = heads.size === 0 ? [] : doubted.map((version) => heads.get(keyOf(version)));
    if (doubted.length > 0) {
      this.allWereNew = this.allWereNew !== false && !ranks.some(Boolean);
    }
    return ranks;
  }

  private write(versions: MessageVersion[], allNew: boolean, alongside: Alongside | undefined): Promise<number> {
    return this.store.transaction(async (transaction) => {
      const [, { generation }, allowed] = await Promise.all([
        transaction.lock('intake', 'shared'),
        requireActive(transaction, this.versions),
        withoutForgotten(transaction, versions),
      ]);
      const kept = await transaction.messages.write(allowed, generation, allNew);
      await alongside?.(transaction);
      return kept;
    });
  }
}

/** Each message once, in order of identity. */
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
