import type { Completer, ImportContext, ImportMemo, MessageDraft } from '@threadsense/provider-api';
import { hashText } from '../../hash-text.js';
import { ReplyTree } from '../reply-tree.js';
import type { RowDraft } from './row-drafts.js';

/** What tells a row from others: its id, and a hash of what no edit changes. */
interface RowIdentity {
  readonly id: string;
  readonly origin: number;
}

interface Opener extends RowIdentity {
  /** Whether its id is the thread's key. */
  readonly declared: boolean;
  readonly time: number;
}

const sharedId = -1;

/** Finds each thread's opener, over all tables of a run, and keeps apart different rows that have one id. */
export class TableThreads implements Completer {
  private readonly openers: ImportMemo<Opener>;
  private readonly origins: ImportMemo<number>;
  private readonly replies: ReplyTree;
  private hasSharedIds = false;

  constructor(context: ImportContext) {
    this.openers = context.memo();
    this.origins = context.memo();
    this.replies = new ReplyTree(context.memo());
  }

  add(row: RowDraft & { readonly id: string }): MessageDraft {
    const { id, thread, parent } = row;
    const scope = `${row.project}\n`;
    const origin = originOf(row);
    const isShared = (this.origins.get(scope + id) ?? origin) !== origin;
    this.hasSharedIds ||= isShared;
    this.origins.set(scope + id, isShared ? sharedId : origin);
    if (thread === undefined && parent !== undefined) {
      this.replies.link(scope + id, scope + parent);
    } else {
      const key = thread ?? id;
      const rival = this.openers.get(scope + key);
      const opener = { id, origin, declared: id === key, time: Date.parse(row.createdAt ?? '') };
      if (!rival || (opener.declared === rival.declared ? opener.time < rival.time : opener.declared)) {
        this.openers.set(scope + key, opener);
      }
    }
    return { ...row, completer: this };
  }

  complete(draft: MessageDraft, context: ImportContext): MessageDraft {
    const row = draft as RowDraft & { readonly id: string };
    const scope = `${row.project}\n`;
    const key = row.thread ?? this.replies.rootOf(scope + row.id).slice(scope.length);
    const opener = this.openers.get(scope + key);
    if (!this.hasSharedIds || context.options.textOnly) {
      return { ...row, thread: opener?.id ?? key };
    }
    const finalId = ({ id, origin }: RowIdentity): string => {
      const keepsId = this.origins.get(scope + id) !== sharedId || (opener?.declared && opener.origin === origin);
      if (keepsId) {
        return id;
      }
      context.notice('Some different rows have the same id. Each was given a suffix, so that none replaces another.');
      return `${id}~${origin.toString(36)}`;
    };
    return { ...row, id: finalId({ id: row.id, origin: originOf(row) }), thread: opener ? finalId(opener) : key };
  }
}

function originOf({ id, thread, author, createdAt }: RowDraft): number {
  return hashText(`${thread ?? id}\n${author}\n${Date.parse(createdAt ?? '')}`);
}

/** An id for a row that has none. It stays the same when the table is sorted or grows. */
export function contentId(row: RowDraft): string {
  const content = hashText(
    `${originOf(row)}\n${row.title ?? ''}\n${row.body?.normalize('NFKC').replaceAll('\r', '').trim()}`,
  ).toString(36);
  return `${row.thread ?? 'row'}/${content}`;
}
