import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import type { FileImporter, ImportContext, ImportEntry } from '@threadsense/provider-api';
import type PostalMime from 'postal-mime';
import { overLimit } from '../../files/limits.js';
import { splitBefore, type Piece } from '../../files/split-text.js';
import { mailDraft } from './mail-draft.js';

/** Pipermail does not escape "From " in a body, so a separator must also have a date, and a header after it. */
const separator = String.raw`From (?:[^\n]{0,300}(?:\d:\d\d[^\n]{0,30}\d{4}|\d{4} \d\d:\d\d)[^\n]{0,40}|-? ?\r?)\n(?=[\w-]{1,80}:|>From )`;
const mboxStart = new RegExp(String.raw`^\s*${separator}`);
const windows1252 = new TextDecoder('windows-1252');
const never = /(?!)/g;

/** A file of many mails (mbox, pipermail) or of one (.eml, a maildir's file, an NNTP article). */
export const mailImporter: FileImporter = {
  name: 'mbox, pipermail, maildir, .eml and NNTP articles',
  recognises: ({ head }) => mboxStart.test(head) || isOneMail(head),
  async *read(file, context) {
    const { default: parser } = await import('postal-mime');
    const isMbox = mboxStart.test(file.head);
    const boundary = isMbox ? new RegExp(`\n${separator}`, 'g') : never;
    for await (const pieces of splitBefore(asLatin1(file.bytes()), boundary)) {
      const entries: ImportEntry[] = [];
      for (const piece of pieces.filter(({ text }) => text === undefined || /\S/.test(text))) {
        const place = isMbox ? `${file.name}:${piece.line + Number(piece.text?.[0] === '\n')}` : file.name;
        entries.push(await readMail(piece, place, isMbox, parser, context));
      }
      yield entries;
    }
  },
};

function isOneMail(head: string): boolean {
  const headers = head.trimStart().split(/\r?\n\r?\n/, 1)[0];
  return /^[\w-]+:/.test(headers) && /^from:/im.test(headers) && /^(date|message-id|received|subject):/im.test(headers);
}

/** Each part of a mail has its own character set, so the bytes must reach the MIME parser as they are. */
async function* asLatin1(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString('latin1');
  }
}

async function readMail(
  { text: source }: Piece,
  place: string,
  isMbox: boolean,
  parser: typeof PostalMime,
  context: ImportContext,
): Promise<ImportEntry> {
  if (source === undefined) {
    return { place, cause: overLimit };
  }
  const envelope = /^(?:\xEF\xBB\xBF)?\s*(?:>?From (?! *:).*\r?\n)*/.exec(source)?.[0] ?? '';
  const raw = isMbox ? source.slice(envelope.length).replace(/\n>(>*From )/g, '\n$1') : source.slice(envelope.length);
  const mail = await parser.parse(Buffer.from(raw, 'latin1')).catch(() => undefined);
  if (!mail) {
    return { place, cause: 'not valid MIME, or its parts or headers pass the limits of nesting and size' };
  }
  const header = (name: string): string | undefined => mail.headers.find(({ key }) => key === name)?.value;
  const [subject, text, html] = [mail.subject, mail.text, mail.html].map(mendWindows1252);
  return { place, draft: mailDraft({ header, subject, text, html, envelope }, context) };
}

/** Node 20's decoder, which the MIME parser uses, gives control characters for curly quotes, dashes and the euro sign. */
function mendWindows1252(text: string | undefined): string | undefined {
  return text?.replace(/[\x80-\x9F]+/g, (run) => windows1252.decode(Buffer.from(run, 'latin1')));
}
