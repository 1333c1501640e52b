import type { ImportContext, JsonImporter, MessageDraft } from '@threadsense/provider-api';
import { objectsIn } from '../objects-in.js';
import type { GitLabText, Issue, Note } from './gitlab-objects.js';
import { GitLabThreads, placed, placeOf } from './gitlab-threads.js';

const address = /^https?:\/\/[^/]+\/(.+?)(?:\/-)?\/(?:issues|work_items|merge_requests)(?:\/incident)?\/(\d+)$/;

/** Issues, merge requests, notes and discussions of the REST API, and the same in a project export. */
export const gitLabImporter: JsonImporter<Issue & Note> = {
  name: 'GitLab issues, merge requests and notes',
  recognises: (object) =>
    (object.iid !== undefined && object.title !== undefined && (object.author ?? object.author_id) !== undefined) ||
    typeof object.noteable_type === 'string' ||
    (object.individual_note !== undefined && Array.isArray(object.notes)),
  *convert(object, context) {
    const threads = context.shared(GitLabThreads);
    if (object.title === undefined) {
      for (const note of peoplesNotes(object.notes ?? [object], context)) {
        yield threads.awaitIssue(note, noteDraft(note));
      }
      return;
    }
    const [, path, number = object.iid] = address.exec(object.web_url ?? '') ?? [];
    const where = placeOf(path ?? context.defaultProject(), object.source_branch !== undefined, number);
    threads.add(object, number, where);
    // Old versions of GitLab did not record when an issue was closed.
    const closedAt = /^(closed|merged)$/.test(object.state ?? '')
      ? (object.merged_at ?? object.closed_at ?? object.updated_at)
      : undefined;
    yield {
      ...where,
      ...writing(object),
      id: where.thread,
      title: object.title,
      body: object.description ?? '',
      url: object.web_url,
      closedAt,
    };
    for (const note of peoplesNotes(object.notes_data ?? object.notes, context)) {
      yield placed(noteDraft(note), where);
    }
  },
};

function peoplesNotes(notes: readonly Note[] | undefined, context: ImportContext): Note[] {
  return objectsIn(notes).filter(({ system, noteable_type: type = 'Issue' }) => {
    const reason = system
      ? 'GitLab system notes'
      : /^(Issue|MergeRequest|WorkItem)$/.test(type)
        ? ''
        : 'GitLab notes on commits, snippets and epics';
    if (reason) {
      context.skip(reason);
    }
    return !reason;
  });
}

function noteDraft(note: Note): MessageDraft {
  return { ...writing(note), id: note.id, body: note.body ?? note.note };
}

function writing({
  author,
  author_id: authorId,
  created_at: createdAt,
  updated_at: updatedAt,
}: GitLabText): MessageDraft {
  const name = author?.username ?? (authorId ? `user-${authorId}` : 'ghost');
  const isBot = author?.bot || /^(project|group)_\d+_bot/.test(name);
  return { author: name, authorType: isBot ? 'bot' : undefined, createdAt, updatedAt };
}
