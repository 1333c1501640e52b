import type { Day } from '@threadsense/provider-api/runtime';
import type { Columns } from '../batch.js';

export interface MessageKey {
  readonly project: string;
  readonly id: string;
}

export interface ThreadKey {
  readonly project: string;
  readonly thread: string;
}

export interface AuthorKey {
  readonly project: string;
  readonly author: string;
}

export interface DayKey {
  readonly project: string;
  readonly day: Day;
}

const project = ['text', (key: { project: string }): string => key.project] as const;

export const messageKey: Columns<MessageKey> = { project, id: ['text', (key) => key.id] };
export const threadKey: Columns<ThreadKey> = { project, thread: ['text', (key) => key.thread] };
export const authorKey: Columns<AuthorKey> = { project, author: ['text', (key) => key.author] };
export const dayKey: Columns<DayKey> = { project, day: ['day', (key) => key.day] };
