import { parseMessage, type MessageRecord } from '@threadsense/messages';
import type { ImportEntry, MessageDraft, Refusal } from '@threadsense/provider-api';
import type { ImportRun } from './import-run.js';
import { causeOf } from './or-refusal.js';

/** Turns drafts into records, under the options of a run. */
export class Validator {
  private rows = 0;

  constructor(private readonly run: ImportRun) {}

  check(entry: ImportEntry): MessageRecord | Refusal {
    this.rows++;
    if ('cause' in entry) {
      return entry;
    }
    const { project, textOnly } = this.run.options;
    try {
      let draft = entry.draft.completer?.complete(entry.draft, this.run) ?? entry.draft;
      draft = project ? { ...draft, project } : draft;
      return parseMessage(textOnly ? withPlaceholders(draft, this.rows) : draft);
    } catch (error) {
      return { place: entry.place, cause: [causeOf(error), entry.draft.hint].filter(Boolean).join('; ') };
    }
  }
}

function withPlaceholders(draft: MessageDraft, row: number): MessageDraft {
  if (draft.project && draft.id && draft.thread && draft.channel && draft.author && draft.createdAt) {
    return draft;
  }
  const id = draft.id === 0 ? '0' : draft.id || String(row);
  return {
    ...draft,
    project: draft.project || 'default',
    id,
    thread: draft.thread === 0 ? '0' : draft.thread || id,
    channel: draft.channel || 'issue',
    author: draft.author || 'unknown',
    createdAt: draft.createdAt || '1970-01-01T00:00:00Z',
  };
}
