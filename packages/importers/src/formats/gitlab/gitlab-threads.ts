import type { Completer, ImportContext, ImportMemo, MessageDraft } from '@threadsense/provider-api';
import type { Issue, Note } from './gitlab-objects.js';

type Place = Pick<MessageDraft, 'project' | 'thread' | 'channel'>;

export function placeOf(project: string, isMergeRequest: boolean, number: unknown): Place {
  const thread = `${project}${isMergeRequest ? '!' : '#'}${String(number)}`;
  return { project, thread, channel: isMergeRequest ? 'pull-request' : 'issue' };
}

export function placed(note: MessageDraft, where: Place): MessageDraft {
  return { ...note, ...where, id: note.id && `${String(where.thread)}/note-${String(note.id)}` };
}

/** A note names its issue only by numbers, so the project's path must come from the issues of the same run. */
export class GitLabThreads implements Completer {
  private readonly places: ImportMemo<Place>;
  private readonly projects = new Map<unknown, string>();
  private readonly paths = new Set<string>();

  constructor(context: ImportContext) {
    this.places = context.memo();
  }

  add(issue: Issue, number: unknown, where: Place): void {
    this.places.set(`${String(where.channel)} ${issue.id} ${String(number)}`, where);
    this.projects.set(issue.project_id, String(where.project));
    this.paths.add(String(where.project));
  }

  awaitIssue(note: Note, draft: MessageDraft): MessageDraft {
    const channel = note.noteable_type === 'MergeRequest' ? 'pull-request' : 'issue';
    return {
      ...draft,
      channel,
      project: note.project_id,
      parent: note.noteable_id,
      thread: note.noteable_iid,
      completer: this,
    };
  }

  complete(
    { project: projectId, parent: issueId, thread: number, ...note }: MessageDraft,
    context: ImportContext,
  ): MessageDraft {
    // Old notes have no `project_id`.
    const only = this.paths.size === 1 && projectId === undefined ? [...this.paths][0] : undefined;
    const where =
      this.places.get(`${String(note.channel)} ${String(issueId)} ${String(number)}`) ??
      placeOf(
        this.projects.get(projectId) ?? only ?? context.defaultProject(),
        note.channel === 'pull-request',
        number ?? issueId,
      );
    return placed(note, where);
  }
}
