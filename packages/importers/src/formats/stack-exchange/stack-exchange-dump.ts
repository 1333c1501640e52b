import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Completer, FileImporter, ImportContext, ImportMemo, MessageDraft } from '@threadsense/provider-api';
import { openFile } from '../../files/open-file.js';
import { splitBefore } from '../../files/split-text.js';
import { readXmlRecords, rootOf, type XmlRecord } from '../../xml/xml-records.js';

type Row = XmlRecord['attributes'];

/** Posts.xml and Comments.xml of a site's data dump. The folder's name is the project. */
export const stackExchangeDumpImporter: FileImporter = {
  name: 'Stack Exchange dumps',
  recognises: ({ head }) =>
    /^(posts|comments)$/.test(rootOf(head) ?? '') && (/<row\s/.test(head) || !/<\w[^]*<\w/.test(head)),
  async *read(file, context) {
    const folder = context.path && dirname(resolve(context.path));
    const project = (folder && basename(folder)) || context.defaultProject();
    const questions = context.shared(Questions);
    const isPosts = rootOf(file.head) === 'posts';
    if (!isPosts && folder) {
      await questions.learnFrom(folder, project);
    }
    yield* readXmlRecords(file, 'row', ({ attributes: row }) => {
      if (!isPosts) {
        const comment = {
          ...writing(row, project),
          id: row.Id && `comment-${row.Id}`,
          thread: row.PostId,
          body: row.Text ?? '',
        };
        return [
          questions.of(project, row.PostId)
            ? questions.complete(comment, context)
            : { ...comment, completer: questions },
        ];
      }
      questions.add(project, row);
      return postDrafts(row, project, context);
    });
  },
};

function postDrafts(row: Row, project: string, context: ImportContext): MessageDraft[] {
  if (Number(row.PostTypeId) > 2) {
    context.skip('Stack Exchange posts that are neither questions nor answers');
    return [];
  }
  const question = row.PostTypeId === '2' ? row.ParentId : row.Id;
  const post = {
    ...writing(row, project),
    id: row.Id && `post-${row.Id}`,
    thread: question && `post-${question}`,
    body: row.Body ?? '',
    format: 'html',
  };
  // Reopening is no edit, but it is activity.
  const updatedAt = inUtc(row.PostTypeId === '2' ? row.LastEditDate : (row.LastActivityDate ?? row.LastEditDate));
  return [{ ...post, updatedAt, title: row.Title, closedAt: inUtc(row.ClosedDate) }];
}

function writing(row: Row, project: string): MessageDraft {
  const user = row.OwnerUserId ?? row.UserId;
  const author = user ? `user-${user}` : row.OwnerDisplayName || row.UserDisplayName || 'anonymous';
  return {
    project,
    channel: 'forum',
    author,
    authorType: user === '-1' ? 'bot' : undefined,
    createdAt: inUtc(row.CreationDate),
  };
}

function inUtc(time: string | undefined): string | undefined {
  return time?.replace(/(:\d\d(\.\d+)?)Z?$/, '$1Z');
}

/** A comment names only its post, which may be an answer. This knows each post's question. */
class Questions implements Completer {
  private readonly questions: ImportMemo<string>;

  constructor(context: ImportContext) {
    this.questions = context.memo();
  }

  of(project: unknown, post: unknown): string | undefined {
    return this.questions.get(`${String(project)} ${String(post)}`);
  }

  add(project: string, { Id: id = '', ParentId: parent }: Row): void {
    if (!this.of(project, id)) {
      this.questions.set(`${project} ${id}`, parent ?? id);
    }
  }

  /** Looks through the Posts.xml beside the comments, whether or not it is among the inputs. */
  async learnFrom(folder: string, project: string): Promise<void> {
    const path = ['Posts.xml', 'Posts.xml.gz', 'posts.xml'].map((name) => join(folder, name)).find(existsSync);
    const file = path ? await openFile(path) : undefined;
    try {
      for await (const rows of file ? splitBefore(file.text(), /<row\s/g) : []) {
        for (const { text = '' } of rows) {
          this.add(project, { Id: /\sId="(\d+)"/.exec(text)?.[1], ParentId: /\sParentId="(\d+)"/.exec(text)?.[1] });
        }
      }
    } finally {
      await file?.close();
    }
  }

  complete(comment: MessageDraft, context: ImportContext): MessageDraft {
    const post = comment.thread as string | undefined;
    const question = this.of(comment.project, post);
    if (!question) {
      context.notice('Some Stack Exchange comments came without their post, so the post is taken as their thread.');
    }
    return { ...comment, parent: post && `post-${post}`, thread: post && `post-${question || post}` };
  }
}
