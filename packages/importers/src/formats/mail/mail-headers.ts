import { readDate } from '../../dates/read-date.js';

/** A mail or news article whose MIME has been decoded. */
export interface DecodedMail {
  /** Takes a name in lower case. */
  header(name: string): string | undefined;
  readonly subject?: string;
  readonly text?: string;
  readonly html?: string;
  /** The line before it in an mbox file. */
  readonly envelope?: string;
}

/** Folding may have put white space inside an id, and some programs leave out the brackets. */
export function idsIn(header = ''): string[] {
  const ids = header.includes('<')
    ? (header.match(/<[^<>]+>/g) ?? [])
    : header.split(/[\s,]+/).filter((word) => word.includes('@'));
  return ids.map((id) => id.replace(/[<>\s]/g, '')).filter(Boolean);
}

/** A list that rewrites senders as "Name via List" keeps the true one in another header. */
export function senderOf(mail: DecodedMail): string | undefined {
  const from = mail.header('from') ?? mail.header('sender');
  const address = addressIn(from);
  const name = /^"?'?(.{1,200}?)'? via |\((.{1,200}?) via /i.exec(
    from?.slice(0, 500).replace(/(=\?.*?)_via_/, '$1 via ') ?? '',
  );
  if (!name) {
    return address;
  }
  const others = ['x-original-from', 'x-mailfrom', 'reply-to'].map((header) => addressIn(mail.header(header)));
  return others.find((other) => other && other !== address) ?? name[1] ?? name[2];
}

/** Also reads `a at b.org (Name)`, as pipermail writes it. */
function addressIn(header = ''): string | undefined {
  const text = header.slice(0, 1000).replace(/"[^"]*"(?!@)/g, '');
  const address = /<([^<>]+)>/.exec(text)?.[1] ?? (text.split('(')[0].trim() || header.slice(0, 200));
  return (
    address
      .trim()
      .replace(/^(\S+) (?:at|en) (\S+)$/, '$1@$2')
      .toLowerCase() || undefined
  );
}

/** The sender's own date, or else that of the last server or of the archive. */
export function dateOf(mail: DecodedMail): string | undefined {
  const envelope = /(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) .*/.exec(mail.envelope ?? '')?.[0];
  const candidates = [
    mail.header('date'),
    mail.header('nntp-posting-date'),
    mail.header('received')?.split(';').at(-1),
    envelope,
  ];
  for (const text of candidates) {
    // RFC 5322 has an unknown zone name read as UTC.
    const date = text && (readDate(text) ?? readDate(text.replace(/(:\d\d(?: [+-]\d{4})?) \D*$/, '$1')));
    if (date && date > '1971' && date < '2100') {
      return date;
    }
  }
  return undefined;
}

/** The mailing list or newsgroup that a mail names. */
export function listOf(mail: DecodedMail): string | undefined {
  const list =
    /<([^<>]+)>\s*$/.exec(mail.header('list-id') ?? '')?.[1] ??
    mail.header('list-id') ??
    mail.header('newsgroups')?.split(',')[0];
  return list?.trim().toLowerCase();
}
