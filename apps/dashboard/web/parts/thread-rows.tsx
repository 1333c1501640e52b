import type { ComponentChildren, VNode } from 'preact';
import type { ListedThread } from '../../src/data-source.js';
import { counted, formatDate, formatDuration, inWords } from '../format.js';
import { linkTo } from '../state/route.js';
import { Icon } from './icon.js';

/** The built-in reasons for attention. A plugin's are named by their kind. */
export const concernNames = new Map([
  ['awaiting-reply', 'Awaiting reply'],
  ['failed-solution', 'Failed solution'],
  ['newcomer', 'Newcomer'],
  ['severe', 'Severe'],
  ['heated', 'Heated'],
]);

export function Original({ url, label }: { url?: string; label: string }): VNode | null {
  return url === undefined ? null : (
    <a class="original" href={url} target="_blank" rel="noopener noreferrer" title={url}>
      {label} <Icon name="external" />
    </a>
  );
}

/** @param asOf with it, each reason says how long it has held. */
export function Concerns({ concerns, asOf }: Pick<ListedThread, 'concerns'> & { asOf?: string }): VNode {
  return (
    <ul class="concerns">
      {concerns.map(({ kind, reason, since }) => (
        <li key={kind}>
          <span class="tag" data-kind={kind}>
            {concernNames.get(kind) ?? inWords(kind)}
          </span>
          <span>
            {reason}
            {asOf && (
              <span class="muted" title={`Since ${formatDate(since, 'time')}`}>
                {' · '}
                {formatDuration(Math.max(0, Date.parse(asOf) - Date.parse(since)) / 1000)}
              </span>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function ThreadFacts({ thread }: { thread: ListedThread }): VNode {
  const { id, channel, author, startedAt, closedAt, messages } = thread;
  return (
    <p class="facts muted">
      <span>{inWords(channel)}</span>
      <bdi class="clipped">{id}</bdi>
      {author && (
        <span class="clipped">
          by <bdi>{author}</bdi>
        </span>
      )}
      <span>opened {formatDate(startedAt)}</span>
      {closedAt && <span>closed {formatDate(closedAt)}</span>}
      <span>{counted(messages, 'messages')}</span>
    </p>
  );
}

interface RowProps {
  readonly thread: ListedThread;
  readonly rank?: number;
  readonly value?: string;
  readonly children?: ComponentChildren;
}

export function ThreadRow({ thread, rank, value, children }: RowProps): VNode {
  const { project, id, title, url } = thread;
  return (
    <li class="thread-row">
      {rank !== undefined && <span class="rank">{rank}</span>}
      <div class="thread-text">
        <a class="thread-title" dir="auto" href={linkTo('thread', { project, id })}>
          {title ?? id}
        </a>
        <ThreadFacts thread={thread} />
        {children}
      </div>
      <div class="thread-side">
        {value && <strong>{value}</strong>}
        <Original url={url} label="Original" />
      </div>
    </li>
  );
}
