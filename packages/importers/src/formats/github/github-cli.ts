import { UserError } from '@threadsense/messages';
import type { Completer, ImportContext, JsonImporter, MessageDraft } from '@threadsense/provider-api';
import { objectsIn } from '../objects-in.js';
import { exportAdvice, noticeLosses } from './github-cli-fields.js';
import { commentDrafts, openerDraft } from './github-drafts.js';
import type { GitHubComment } from './github-objects.js';
import { threadOf } from './github-thread.js';

interface CliText {
  readonly id?: string;
  readonly url?: string;
  readonly author?: { readonly login?: string; readonly is_bot?: boolean } | null;
  readonly authorAssociation?: string;
  readonly body?: string;
  readonly state?: string;
  readonly createdAt?: string;
  readonly updatedAt?: string;
  readonly submittedAt?: string;
  readonly includesCreatedEdit?: boolean;
}

interface CliIssue extends CliText {
  readonly number?: number;
  readonly title?: string;
  readonly closedAt?: string | null;
  readonly comments?: readonly CliText[];
  readonly reviews?: readonly CliText[];
}

/** The output of `gh issue list --json` and `gh pr list --json`, which holds only the fields that were asked for. */
export const gitHubCliImporter: JsonImporter<CliIssue> = {
  name: 'gh issue list --json',
  recognises: (issue) =>
    !('user' in issue) &&
    typeof issue.author !== 'string' &&
    ([issue, ...objectsIn(issue.comments)].some(isCliText) ||
      ((issue.title ?? issue.body ?? issue.comments) !== undefined &&
        (typeof issue.number === 'number' ||
          (typeof issue.author === 'object' && threadOf({ url: issue.url }) !== undefined)))),
  convert(issue, context) {
    const replies = [...objectsIn(issue.comments), ...objectsIn(issue.reviews)];
    const found = [issue, ...replies].map(({ url }) => threadOf({ url })).find(Boolean);
    if (!found && issue.number === undefined) {
      throw new UserError(`an issue from gh needs its "number" or "url"; ${exportAdvice}`);
    }
    noticeLosses(issue, context);
    const listing = context.shared(Listings).of(context.path);
    listing.project ??= found?.project;
    const where = found ?? {
      project: '',
      thread: `#${issue.number}`,
      channel: issue.reviews ? 'pull-request' : 'issue',
    };
    const opener = openerDraft(
      { ...asRest(issue), title: issue.title, closed_at: issue.closedAt?.startsWith('0001') ? null : issue.closedAt },
      where,
    );
    const drafts = [
      { ...opener, author: issue.author === undefined ? undefined : opener.author, hint: exportAdvice },
      // An edited comment has no time of its own, but it stood like this when the issue last changed.
      ...replies.flatMap((reply) =>
        commentDrafts(
          asRest({ updatedAt: reply.includesCreatedEdit ? issue.updatedAt : undefined, ...reply }),
          context,
          where,
        ),
      ),
    ];
    return found ? drafts : drafts.map((draft) => ({ ...draft, completer: listing }));
  },
};

/** gh alone writes both this author and this name for the time. */
function isCliText({ author, createdAt }: CliText): boolean {
  return author?.login !== undefined && createdAt !== undefined;
}

/** Without `url`, an issue is in the repository that the comments elsewhere in its file name. */
class Listing implements Completer {
  project?: string;

  complete(draft: MessageDraft, context: ImportContext): MessageDraft {
    const project = this.project ?? context.defaultProject();
    return { ...draft, project, id: `${project}${String(draft.id)}`, thread: `${project}${String(draft.thread)}` };
  }
}

class Listings {
  private readonly byPath = new Map<string | undefined, Listing>();

  of(path: string | undefined): Listing {
    const listing = this.byPath.get(path) ?? new Listing();
    this.byPath.set(path, listing);
    return listing;
  }
}

function asRest(text: CliText): GitHubComment {
  const login = text.author?.login?.replace(/^app\/(.+)/, '$1[bot]');
  return {
    id: text.submittedAt === undefined ? undefined : reviewNumber(text.id ?? ''),
    html_url: text.url,
    user: { login, type: text.author?.is_bot && login?.endsWith('[bot]') ? 'Bot' : undefined },
    author_association: text.authorAssociation,
    body: text.body,
    state: text.state,
    created_at: text.createdAt,
    updated_at: text.updatedAt,
    submitted_at: text.submittedAt,
  };
}

/**
 * A review comes with only its GraphQL id, which wraps the number that REST uses: as text in the old form,
 * and in the new one as the last item of a MessagePack list, after a version and the repository's 32-bit number.
 */
function reviewNumber(nodeId: string): number | string {
  const bytes = Buffer.from(nodeId.replace(/^PRR_/, ''), 'base64');
  if (!nodeId.startsWith('PRR_')) {
    return /PullRequestReview(\d+)$/.exec(bytes.toString('latin1'))?.[1] ?? nodeId;
  }
  const number = bytes.subarray(bytes[2] === 0xce ? 7 : bytes[2] === 0xcd ? 5 : 11);
  return number.length === 5 || number.length === 9 ? Number.parseInt(number.toString('hex', 1), 16) : nodeId;
}
