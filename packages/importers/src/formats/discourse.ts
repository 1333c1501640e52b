import type { ImportContext, JsonImporter, MessageDraft } from '@threadsense/provider-api';
import { objectsIn } from './objects-in.js';

interface Post {
  readonly topic_id?: number;
  readonly topic_title?: string;
  readonly post_number?: number;
  readonly post_type?: number;
  readonly action_code?: string;
  readonly reply_to_post_number?: number | null;
  readonly username?: string | null;
  readonly user_id?: number;
  readonly admin?: boolean;
  readonly moderator?: boolean;
  readonly created_at?: string;
  readonly updated_at?: string;
  readonly deleted_at?: string | null;
  readonly cooked?: string;
  readonly raw?: string;
}

interface Topic {
  readonly id?: number;
  readonly title?: string;
  readonly post_stream?: { readonly posts?: readonly Post[] };
  readonly latest_posts?: readonly Post[];
}

const postTypes = { moderatorAction: 2, smallAction: 3, whisper: 4 };

/** A topic (`/t/ID.json`), its later pages, the latest posts (`/posts.json`) or one post. */
export const discourseImporter: JsonImporter<Topic & Post> = {
  name: 'Discourse topics and posts',
  recognises: (page) =>
    Array.isArray(page.post_stream?.posts ?? page.latest_posts) ||
    (page.post_number !== undefined && page.topic_id !== undefined && (page.cooked ?? page.raw) !== undefined),
  *convert(page, context) {
    const posts = objectsIn(page.post_stream?.posts ?? page.latest_posts ?? [page]);
    const closing = posts.findLast((post) => page.post_stream && /^(auto)?closed\./.test(post.action_code ?? ''));
    for (const post of posts.filter((candidate) => isMessage(candidate, context))) {
      const draft = postDraft(post, (page.post_stream && page.id) ?? post.topic_id, context);
      if (post.deleted_at) {
        yield { project: draft.project, id: draft.id, deleted: true };
      } else if (Number(post.post_number) === 1) {
        // Closing and reopening are posts of their own, and leave the opener's time alone.
        const updatedAt = [post.updated_at, closing?.created_at].filter(Boolean).sort().at(-1);
        const closedAt = closing?.action_code?.endsWith('.enabled') ? closing.created_at : undefined;
        yield { ...draft, title: page.title ?? post.topic_title, updatedAt, closedAt };
      } else {
        yield draft;
      }
    }
  },
};

function isMessage({ post_type: given, action_code: action, username }: Post, context: ImportContext): boolean {
  const type = Number(given);
  const isNotice =
    type === postTypes.smallAction ||
    (type === postTypes.moderatorAction && (Boolean(action) || username === 'system'));
  if (isNotice || type === postTypes.whisper) {
    context.skip('Discourse staff notices and whispers');
    return false;
  }
  return true;
}

function postDraft(post: Post, topic: number | undefined, context: ImportContext): MessageDraft {
  const thread = topic && `topic-${topic}`;
  const idOf = (number: Post['reply_to_post_number']): unknown =>
    Number(number) === 1 ? thread : number && `${thread}/${number}`;
  return {
    project: context.defaultProject(),
    id: idOf(post.post_number),
    channel: 'forum',
    thread,
    parent: idOf(post.reply_to_post_number),
    author: post.username || 'anonymous',
    // The accounts that Discourse itself posts from have numbers below zero.
    authorType: (post.user_id ?? 0) < 0 ? 'bot' : undefined,
    role: post.admin ? 'ADMIN' : post.moderator ? 'MODERATOR' : undefined,
    createdAt: post.created_at,
    updatedAt: post.updated_at,
    body: post.cooked ?? post.raw,
    format: post.cooked === undefined ? 'markdown' : 'html',
  };
}
