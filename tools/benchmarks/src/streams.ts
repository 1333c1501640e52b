import { join } from 'node:path';
import type { Message } from '@threadsense/messages';
import { readJsonLines } from '@threadsense/workspace';
import type { BenchmarkContext } from './comparison.js';

/** The large stream, and a small one that was kept aside during tuning. */
export const [largeStream, smallStream] = ['github-rust', 'github-secp256k1'];

export function streamFile({ data }: BenchmarkContext, stream: string): string {
  return join(data, 'streams', stream, 'messages.jsonl.gz');
}

export function readStream(context: BenchmarkContext, stream = largeStream): Message[] {
  return readJsonLines<Message>(streamFile(context, stream));
}

export const yearsBetweenCopies = 4;

/** The stream again in the same project, by the same authors, under other ids and some years later. */
export function copyOf(messages: readonly Message[], copy: number): Message[] {
  const later = (time: string): string => `${Number(time.slice(0, 4)) + copy * yearsBetweenCopies}${time.slice(4)}`;
  return messages.map(({ id, thread, parent, createdAt, updatedAt, closedAt, ...rest }) => ({
    ...rest,
    id: `${copy}/${id}`,
    thread: `${copy}/${thread}`,
    parent: parent && `${copy}/${parent}`,
    createdAt: later(createdAt),
    updatedAt: updatedAt && later(updatedAt),
    closedAt: closedAt && later(closedAt),
  }));
}

export const toJsonLines = (messages: readonly Message[]): string =>
  messages.map((each) => `${JSON.stringify(each)}\n`).join('');
