import { UserError } from '@threadsense/messages';
import type { FileImporter, ImportContext, MessageDraft } from '@threadsense/provider-api';
import { readDate } from '../../dates/read-date.js';
import { readXmlRecords, rootOf, type XmlRecord } from '../../xml/xml-records.js';
import { commentDrafts, withBug, type Bug } from './bug-drafts.js';

/** What `show_bug.cgi?ctype=xml` gives. */
export const bugzillaXmlImporter: FileImporter = {
  name: 'Bugzilla XML',
  recognises: ({ head }) => rootOf(head) === 'bugzilla',
  read: (file, context) => readXmlRecords(file, 'bug', (bug) => xmlBugDrafts(bug, context)),
};

function field(parent: XmlRecord, name: string): string | undefined {
  return parent.children(name).at(0)?.text.trim();
}

/** A time that cannot be read is passed on as it is, to be refused. */
function time(parent: XmlRecord, name: string): string | undefined {
  const text = field(parent, name);
  return text ? (readDate(text) ?? text) : undefined;
}

export function xmlBugDrafts(element: XmlRecord, context: ImportContext, history?: Bug['history']): MessageDraft[] {
  const id = field(element, 'bug_id');
  if (element.attributes.error) {
    throw new UserError(`Bugzilla did not export bug ${id}: ${element.attributes.error.slice(0, 40)}`);
  }
  const bug = {
    product: field(element, 'product'),
    summary: field(element, 'short_desc'),
    severity: field(element, 'bug_severity'),
    resolution: field(element, 'resolution'),
    last_change_time: time(element, 'delta_ts'),
    cf_last_resolved: time(element, 'cf_last_resolved'),
    history,
  };
  const comments = element.children('long_desc').map((comment) => ({
    count: field(comment, 'comment_count') ? Number(field(comment, 'comment_count')) : undefined,
    creator: field(comment, 'who'),
    creation_time: time(comment, 'bug_when'),
    text: comment.children('thetext').at(0)?.text,
  }));
  const written =
    comments.length > 0
      ? comments
      : [{ creator: field(element, 'reporter'), creation_time: time(element, 'creation_ts') }];
  return commentDrafts(id, written).map((draft) => withBug(draft, bug, context));
}
