import type { ImportContext, MessageDraft } from '@threadsense/provider-api';
import { objectsIn } from '../objects-in.js';

/** A bug, in the words of the REST API. */
export interface Bug {
  readonly id?: number | string;
  readonly product?: string;
  readonly summary?: string;
  readonly severity?: string;
  readonly resolution?: string;
  readonly last_change_time?: string;
  readonly cf_last_resolved?: string | null;
  readonly history?: readonly {
    readonly when?: string;
    readonly changes?: readonly { readonly field_name?: string }[];
  }[];
}

export interface BugComment {
  /** The number that Bugzilla shows; 0 for the description. */
  readonly count?: number;
  readonly creator?: string;
  readonly author?: string;
  readonly creation_time?: string;
  readonly time?: string;
  readonly text?: string;
}

/** Mozilla's scale, in the words of Bugzilla's own. */
const severities = new Map(Object.entries({ S1: 'blocker', S2: 'major', S3: 'normal', S4: 'minor' }));

export function commentDrafts(bugId: Bug['id'], comments: readonly BugComment[]): MessageDraft[] {
  const thread = bugId === undefined ? undefined : `bug-${bugId}`;
  return comments.map((comment, index) => ({
    id: Number(comment.count ?? index) === 0 ? thread : `${thread}/comment-${comment.count ?? index}`,
    thread,
    channel: 'issue',
    author: comment.creator ?? comment.author,
    createdAt: comment.creation_time ?? comment.time,
    body: comment.text ?? '',
    format: 'plain',
  }));
}

/** Puts a comment in its bug's product, and gives the description the bug's own fields. */
export function withBug(comment: MessageDraft, bug: Bug, context: ImportContext): MessageDraft {
  const project = bug.product ?? context.defaultProject();
  if (comment.id !== comment.thread) {
    return { project, ...comment };
  }
  const severity = /^(-+|N\/A)$/.test(bug.severity ?? '')
    ? undefined
    : (severities.get(bug.severity ?? '') ?? bug.severity);
  return {
    project,
    title: bug.summary,
    severity,
    updatedAt: bug.last_change_time,
    closedAt: closingTime(bug),
    ...comment,
  };
}

/** A plain export does not say when a bug was resolved; its last change is the nearest that it has. */
function closingTime(bug: Bug): string | undefined {
  const resolved = objectsIn(bug.history).findLast(({ changes }) =>
    objectsIn(changes).some((change) => change.field_name === 'resolution'),
  );
  return /^-*$/.test(bug.resolution ?? '')
    ? undefined
    : (bug.cf_last_resolved ?? resolved?.when ?? bug.last_change_time);
}
