import type { DocumentPreparer } from '@threadsense/provider-api';
import type { ThreadHead } from '@threadsense/store';
import type { ListedThread } from '../data-source.js';
import { webAddress } from '../web-address.js';

const excerptLength = 120;

/** A thread as a list shows it, with its weightiest concern first. */
export function describeThread(head: ThreadHead, preparer: DocumentPreparer): ListedThread {
  const concerns = (head.concerns ?? []).toSorted((a, b) => b.weight - a.weight);
  return {
    project: head.project,
    id: head.thread,
    channel: head.channel,
    author: head.author ?? undefined,
    title: head.title?.trim() || excerptOf(head, preparer),
    url: webAddress(head.url),
    startedAt: isoTime(head.startedAt),
    lastMessageAt: isoTime(head.lastMessageAt),
    closedAt: head.closedAt === null ? undefined : isoTime(head.closedAt),
    messages: head.messages,
    concerns: concerns.map(({ kind, reason, since }) => ({ kind, reason, since: isoTime(since) })),
  };
}

function excerptOf({ body, format }: ThreadHead, preparer: DocumentPreparer): string | undefined {
  const lines = body ? preparer.prepare({ body, format }).lines : [];
  const line = lines.find(({ kind }) => kind === 'prose') ?? lines.find(({ kind }) => kind !== 'blank');
  const text = line?.text.trim();
  return text && text.length > excerptLength ? `${text.slice(0, excerptLength).toWellFormed()}…` : text;
}

function isoTime(time: number): string {
  return new Date(time).toISOString();
}
