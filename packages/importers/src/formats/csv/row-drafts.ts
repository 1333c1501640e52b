import { UserError } from '@threadsense/messages';
import type { ImportContext, MessageDraft } from '@threadsense/provider-api';
import { foldName, type Columns, type Field } from './columns.js';

/** A row's fields as they are written, before dates are read and threads are found. */
export type RowDraft = { readonly [Name in Exclude<Field, 'deleted'>]?: string } & Pick<
  MessageDraft,
  'completer' | 'hint'
> & {
    readonly deleted?: boolean;
  };

const channelNames = new Map(
  Object.entries({
    issue: 'issue',
    issues: 'issue',
    pullrequest: 'pull-request',
    pr: 'pull-request',
    mergerequest: 'pull-request',
    mailinglist: 'mailing-list',
    email: 'mailing-list',
    mail: 'mailing-list',
    forum: 'forum',
    chat: 'chat',
  }),
);

/** How databases and data frames write an empty cell. */
const nothing = /^(null|NULL|\\N|NaN|nan|NaT|None|N\/A|#N\/A|NA|-)$/;

/** Makes the reader of a table's rows. It throws a UserError for a row that cannot be right. */
export function rowReader(
  header: readonly string[],
  columns: Columns,
  context: ImportContext,
): (cells: readonly string[]) => RowDraft[] {
  const names = header.map(foldName);
  const isJira = names.includes('issuekey') && names[columns.body ?? -1] === 'description';
  const commentColumns = isJira ? [...names.keys()].filter((index) => names[index] === 'comment') : [];
  const { textOnly, defaultChannel = 'issue' } = context.options;

  return (cells) => {
    const cell = (field: keyof Columns): string | undefined => cells[columns[field] ?? -1]?.trim() || undefined;
    const optional = (field: keyof Columns): string | undefined =>
      nothing.test(cell(field) ?? '') ? undefined : cell(field);
    const channel = channelNames.get(foldName(cell('channel') ?? defaultChannel));
    const id = readKey(optional('id'), 'id');
    const draft: RowDraft = {
      project: cell('project') ?? (textOnly ? undefined : context.defaultProject()),
      id,
      thread: readKey(optional('thread'), 'thread'),
      parent: isJira ? undefined : readKey(optional('parent'), 'parent'),
      channel: channel ?? (textOnly ? defaultChannel : cell('channel')),
      author: cell('author'),
      authorType: optional('authorType')?.replace(/^user$/i, 'human'),
      role: cell('role'),
      createdAt: [cell('createdAt'), cell('clock')].join(' ').trim() || undefined,
      updatedAt: optionalDate(optional('updatedAt')),
      closedAt: optionalDate(optional('closedAt')),
      title: cell('title'),
      body: cells[columns.body ?? -1],
      format: optional('format') ?? (isJira ? 'jira' : undefined),
      url: optional('url'),
      severity: optional('severity'),
      deleted: /^(true|yes|y|1|wahr|vrai|verdadero)$/i.test(cell('deleted') ?? '') || undefined,
      hint: channel ? undefined : 'if the channel column means something else, add --column channel=',
    };
    const comments = commentColumns.filter((index) => cells[index].trim() !== '');
    return [draft, ...comments.map((index) => jiraComment(cells[index], draft))];
  };
}

/** A column such as "Closed" may hold yes or no, which is no date. */
function optionalDate(text: string | undefined): string | undefined {
  return text && /^(true|false|yes|no|0|1)$/i.test(text) ? undefined : text;
}

function readKey(text: string | undefined, field: Field): string | undefined {
  if (text && /^\d[.,]\d+E\+\d+$/i.test(text)) {
    throw new UserError(
      `"${field}" is ${text}: a spreadsheet has rounded it; format the column as text and export again`,
    );
  }
  // Data frames write whole numbers this way in a column that has gaps.
  return text?.normalize('NFKC').replace(/^(\d+)\.0$/, '$1');
}

/** Jira's CSV export gives each comment a column, as `date;author;text`. */
function jiraComment(cell: string, { project, id: thread, channel, format }: RowDraft): RowDraft {
  const [, createdAt, author, body = cell] = /^([^;\n]*);([^;\n]*);(.*)$/s.exec(cell) ?? [];
  return { project, thread, channel, format, createdAt, author, body };
}
