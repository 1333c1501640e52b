import type { Completer, ImportContext, ImportMemo, MessageDraft } from '@threadsense/provider-api';
import { ReplyTree } from '../reply-tree.js';

/** What threading needs to know of a mail. */
export interface MailLinks {
  readonly id: string;
  /** Its ancestors, from the oldest to its parent. */
  readonly references: readonly string[];
  readonly list?: string;
  /** Whether it reads as a new topic, though it has references. */
  readonly looksNew: boolean;
}

/**
 * Threads all mail of a run by its references. A reply whose opener is not in the input keeps that opener's id
 * as its thread, so that archives imported one after another join up.
 */
export class MailThreads implements Completer {
  private readonly replies: ReplyTree;
  private readonly present: ImportMemo<true>;
  /** The list of each thread, for its mails that came by another way and name none. */
  private readonly lists: ImportMemo<string>;
  private readonly newTopics: ImportMemo<readonly [id: string, parent: string]>;
  private newTopicCount = 0;

  constructor(context: ImportContext) {
    this.replies = new ReplyTree(context.memo());
    this.present = context.memo();
    this.lists = context.memo();
    this.newTopics = context.memo();
  }

  add({ id, references, list, looksNew }: MailLinks): void {
    references.forEach((parent, index) =>
      this.replies.link(references[index + 1] ?? id, parent, index === references.length - 1),
    );
    this.present.set(id, true);
    const oldest = references.at(0) ?? id;
    if (list && !this.lists.get(oldest)) {
      this.lists.set(oldest, list);
    }
    if (looksNew && references.length > 0) {
      this.newTopics.set(String(++this.newTopicCount), [id, references[references.length - 1]]);
    }
  }

  complete(mail: MessageDraft, context: ImportContext): MessageDraft {
    // A forwarded mail or a reused draft refers to one that the list never saw.
    for (; this.newTopicCount > 0; this.newTopicCount--) {
      const [id, parent] = this.newTopics.get(String(this.newTopicCount)) ?? ['', ''];
      if (!this.present.get(parent)) {
        this.replies.unlink(id);
      }
    }
    const thread = this.replies.rootOf(String(mail.id));
    // Message-IDs are unique everywhere, so one name can serve all archives that name no list.
    const project = mail.project || this.lists.get(thread) || context.defaultProject('mail');
    return { ...mail, project, thread, parent: thread === mail.id ? undefined : mail.parent };
  }
}
