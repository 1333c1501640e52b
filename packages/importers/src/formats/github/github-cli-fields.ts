import type { ImportContext } from '@threadsense/provider-api';

/** The cure for an export of `gh` that lacks a field. */
export const exportAdvice =
  'export again with --json number,url,author,createdAt,updatedAt,closedAt,state,title,body,comments';

/** What the metrics lose without each field that a Message can do without. */
const losses = {
  body: 'openers have no text',
  comments: 'no thread has a reply',
  closedAt: 'no thread counts as closed',
  url: 'a pull request may count as an issue',
};

const usualFields = /^(number|url|author|createdAt|updatedAt|closedAt|state|title|body|comments|labels|assignees)$/;

/** Whether an object that no importer knows has only fields that `gh` exports. */
export function mayBeFromCli(keys: readonly string[]): boolean {
  return keys.length > 0 && keys.every((key) => usualFields.test(key));
}

/** Tells the user which fields were not asked for, and what follows from that. */
export function noticeLosses(issue: object, context: ImportContext): void {
  const lacking = Object.entries(losses).filter(([field]) => !(field in issue));
  if (lacking.length > 0 && !context.options.textOnly) {
    const effects = lacking.map(([field, loss]) => `without "${field}", ${loss}`);
    context.notice(`The export of gh lacks fields: ${effects.join('; ')}. To mend that, ${exportAdvice}.`);
  }
}
