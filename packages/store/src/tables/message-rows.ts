import type { Channel, Message } from '@threadsense/messages';
import type { ThreadPlace } from '@threadsense/provider-api';
import type { Columns } from '../batch.js';
import { messageKey, type MessageKey } from './keys.js';

/** Decides between versions of a message: the later time wins, then the greater hash. */
export interface Rank {
  readonly rankTime: number;
  readonly rankHash: string;
}

/** What the annotators made of a message, in the form that is stored. */
export interface Analysis {
  readonly place: ThreadPlace;
  /** A bit for each kind of line in the body, in the order of `lineKinds`. */
  readonly lineKinds: number;
  /** JSON of the author judge's traits. */
  readonly traits: string;
  /** As `encodeAnnotations` writes them. */
  readonly annotations: string;
}

/** A version to write. A deletion has no message. */
export interface MessageVersion extends MessageKey, Rank {
  readonly message?: Message;
  readonly analysis?: Analysis;
}

/** A stored message without its text, unless that was asked for. Times are milliseconds since 1970. */
export interface StoredMessage extends MessageKey, Analysis {
  readonly thread: string;
  readonly channel: Channel;
  readonly parent: string | null;
  readonly author: string;
  readonly authorType: 'human' | 'bot' | null;
  readonly role: string | null;
  readonly time: number;
  readonly closedAt: number | null;
  /** The pipeline that annotated it. */
  readonly generation: number;
  readonly title?: string | null;
  readonly body?: string | null;
}

/** All that an annotator reads. The body is null once the text has been dropped. */
export interface StoredText extends MessageKey, Rank {
  readonly source: Pick<Message, 'channel' | 'format' | 'title' | 'role' | 'account' | 'severity'> & { body?: string };
}

const time = (text: string | undefined): number | undefined => (text === undefined ? undefined : Date.parse(text));

export const rankColumns: Columns<Rank> = {
  rank_time: ['float8', (row) => row.rankTime],
  rank_hash: ['text', (row) => row.rankHash],
};

export const analysisColumns = (generation: number): Columns<{ analysis?: Analysis }> => ({
  generation: ['integer', ({ analysis }) => analysis && generation],
  place: ['text', ({ analysis }) => analysis?.place],
  line_kinds: ['integer', ({ analysis }) => analysis?.lineKinds],
  traits: ['text', ({ analysis }) => analysis?.traits],
  annotations: ['text', ({ analysis }) => analysis?.annotations],
});

export const contentColumns: Columns<MessageVersion> = {
  thread: ['text', ({ message }) => message?.thread],
  channel: ['text', ({ message }) => message?.channel],
  parent: ['text', ({ message }) => message?.parent],
  author: ['text', ({ message }) => message?.author],
  author_type: ['text', ({ message }) => message?.authorType],
  role: ['text', ({ message }) => message?.role],
  account: ['json', ({ message }) => JSON.stringify(message?.account)],
  created_at: ['time', ({ message }) => time(message?.createdAt)],
  updated_at: ['time', ({ message }) => time(message?.updatedAt)],
  closed_at: ['time', ({ message }) => time(message?.closedAt)],
  severity: ['text', ({ message }) => message?.severity],
  url: ['text', ({ message }) => message?.url],
  format: ['text', ({ message }) => message?.format],
  title: ['text', ({ message }) => message?.title],
  body: ['text', ({ message }) => message?.body],
};

export const versionColumns = (generation: number): Columns<MessageVersion> => ({
  ...messageKey,
  ...rankColumns,
  ...contentColumns,
  ...analysisColumns(generation),
});
