import type { ImportContext, JsonImporter, MessageDraft } from '@threadsense/provider-api';
import { commentDrafts, openerDraft } from './github-drafts.js';
import type { GitHubComment, GitHubIssue } from './github-objects.js';
import { threadOf } from './github-thread.js';

interface Payload {
  readonly action?: string;
  readonly issue?: GitHubIssue;
  readonly pull_request?: GitHubIssue;
  readonly discussion?: GitHubIssue;
  readonly comment?: GitHubComment;
  readonly review?: GitHubComment;
  readonly sender?: { readonly login?: string };
  readonly repository?: { readonly full_name?: string };
  readonly hook_id?: number;
}

/** The body of a webhook delivery. The event's name is only in a header, so the fields tell what it is. */
export const gitHubWebhookImporter: JsonImporter<Payload> = {
  name: 'GitHub webhook payloads',
  recognises: ({ action, sender, repository, hook_id: hook, issue, pull_request: pull, discussion }) =>
    (sender?.login !== undefined && (action ?? repository) !== undefined) ||
    hook !== undefined ||
    (typeof action === 'string' && typeof (issue ?? pull ?? discussion) === 'object'),
  convert: payloadDrafts,
};

interface ArchivedEvent {
  readonly type: string;
  readonly payload: Payload;
  readonly repo?: object;
  readonly actor?: unknown;
  readonly created_at: string;
}

/** GH Archive since 2015, and the Events API that it records. */
export const gitHubArchiveImporter: JsonImporter<ArchivedEvent> = {
  name: 'GH Archive',
  recognises: ({ type, payload, actor }) =>
    typeof type === 'string' && type.endsWith('Event') && Boolean(payload) && actor !== undefined,
  convert: ({ payload, created_at: time }, context) => payloadDrafts(payload, context, time),
};

function payloadDrafts(payload: Payload, context: ImportContext, eventTime?: string): MessageDraft[] {
  const { action, comment, review } = payload;
  const subject = payload.issue ?? payload.pull_request ?? payload.discussion;
  const reply = comment ?? review;
  const where = (subject && threadOf(subject)) ?? (reply && threadOf(reply));
  if (!subject && !where) {
    context.skip('GitHub events that are not messages');
    return [];
  }
  // The Events API has given no more than a pull request's number and branches since October 2025.
  if (!reply && eventTime && subject?.created_at === undefined) {
    context.skip('GitHub events that lack the text of their issue or pull request');
    return [];
  }
  // A review has no time of change of its own.
  const changedAt = review && action === 'edited' ? { updated_at: eventTime ?? subject?.updated_at } : {};
  const drafts = reply
    ? commentDrafts({ ...changedAt, ...reply }, context, where)
    : [openerDraft(subject ?? {}, where)];
  return drafts.map((draft) => {
    if (action === 'deleted') {
      return { project: draft.project, id: draft.id, deleted: true };
    }
    return action === 'edited' || action === 'closed' || action === 'reopened' ? afterCreation(draft) : draft;
  });
}

/** GitHub's times are whole seconds, but a change within the first second must still outrank the original. */
function afterCreation(draft: MessageDraft): MessageDraft {
  const created = Date.parse(String(draft.createdAt));
  return draft.updatedAt || Number.isNaN(created)
    ? draft
    : { ...draft, updatedAt: new Date(created + 1).toISOString() };
}
