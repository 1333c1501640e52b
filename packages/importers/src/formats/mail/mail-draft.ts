import type { ImportContext, MessageDraft } from '@threadsense/provider-api';
import { hashText } from '../../hash-text.js';
import { dateOf, idsIn, listOf, senderOf, type DecodedMail } from './mail-headers.js';
import { MailThreads } from './mail-threads.js';

const replyMark = /^(\[[^\]]*\] ?)*(re|aw|sv|vs|antw|odp|回复|答复)(\[\d+\])? ?[:：]/i;
const forwardMark = /^(\[[^\]]*\] ?)*(fwd?|wg|tr) ?:/i;
const quotation = /^>|wrote:\s?$|Original Message|^\*?From:/m;

export function mailDraft(mail: DecodedMail, context: ImportContext): MessageDraft {
  const author = senderOf(mail);
  const createdAt = dateOf(mail);
  const title = mail.subject?.replace(/\s+/g, ' ').trim() ?? '';
  const isHtml = !mail.text?.trim() && Boolean(mail.html);
  const body = ((isHtml ? mail.html : mail.text) ?? '').replaceAll('\r\n', '\n').trimEnd();
  const id =
    idsIn(mail.header('message-id')).at(0) ??
    `mail-${hashText(`${author}\n${createdAt}\n${title}\n${body}`).toString(36)}`;
  // RFC 5322 ends References with the parent. In-Reply-To is the lesser witness: old programs put addresses there.
  const listed = idsIn(mail.header('references'));
  const references = (listed.length > 0 ? listed : idsIn(mail.header('in-reply-to')).slice(0, 1)).filter(
    (other) => other !== id,
  );
  const project = listOf(mail);
  // Pipermail drops "Re:" from subjects, so quoting also marks a reply.
  const looksNew =
    forwardMark.test(title) || (!replyMark.test(title) && !quotation.test(body) && references.length < 2);
  const threads = context.shared(MailThreads);
  threads.add({ id, references, list: project, looksNew });
  return {
    project,
    id,
    channel: 'mailing-list',
    parent: references.at(-1),
    author,
    createdAt,
    title,
    body,
    format: isHtml ? 'html' : 'email',
    completer: threads,
  };
}
