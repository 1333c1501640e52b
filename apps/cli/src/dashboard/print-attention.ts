import { StoredSource, type AttentionList, type AttentionQuery } from '@threadsense/dashboard';
import { chooseProjects } from '../metrics/choose-projects.js';
import { formatValue } from '../metrics/format-value.js';
import { withPipeline } from '../pipeline/open-pipeline.js';
import type { DatabaseOptions } from '../pipeline/pipeline-options.js';
import { formatCsv } from '../terminal/csv.js';
import { formatCount, formatJsonLines, print, printable, warn } from '../terminal/output.js';
import { concernKinds } from './concern-kinds.js';

export interface AttentionOptions extends DatabaseOptions, Omit<AttentionQuery, 'offset'> {
  readonly format: keyof typeof formats;
}

const formats = {
  table: asText,
  jsonl: ({ threads }: AttentionList): string => formatJsonLines(threads),
  csv: ({ threads }: AttentionList): string =>
    formatCsv([
      ['project', 'id', 'channel', 'title', 'score', 'reasons', 'lastMessageAt', 'url', 'author'],
      ...threads.map(({ project, id, channel, title = '', score, concerns, lastMessageAt, url = '', author = '' }) => {
        const reasons = concerns.map(({ reason }) => reason).join('. ');
        return [project, id, channel, title, score, reasons, lastMessageAt, url, author];
      }),
    ]),
};

export function printAttention(options: AttentionOptions): Promise<void> {
  return withPipeline({ db: options.db, create: false }, async ({ store, composition, reader }) => {
    await chooseProjects(reader, options.project);
    const list = await new StoredSource(store, composition).attention({ ...options, offset: 0 });
    await print(formats[options.format](list));
    const { threads, total, asOf } = list;
    warn(
      total === 0
        ? describeNone(options.kind)
        : `${formatCount(threads.length)} of ${formatCount(total, 'thread')}, as of ${asOf.slice(0, 10)}.`,
    );
  });
}

function describeNone(kind: string | undefined): string {
  if (kind === undefined) {
    return 'No thread needs attention.';
  }
  const others = concernKinds.includes(kind) ? '' : ` The built-in reasons are: ${concernKinds.join(', ')}.`;
  return `No thread needs attention for the reason "${kind}".${others}`;
}

/** A few lines a thread, since a title, its reasons and a URL do not fit one. */
function asText({ threads, asOf }: AttentionList): string {
  const width = String(threads.length).length;
  const entries = threads.map(({ project, id, channel, author, title = id, url = id, concerns }, index) => {
    const reasons = concerns.map(({ reason, since }) => {
      const seconds = Math.max(0, Date.parse(asOf) - Date.parse(since)) / 1000;
      return `${reason} (${formatValue(seconds, 'seconds')})`;
    });
    const lines = [title, ...reasons, `${project}, ${channel}${author ? ` by ${author}` : ''}: ${url}`].map(printable);
    return `${String(index + 1).padStart(width)}. ${lines.join(`\n${' '.repeat(width + 2)}`)}\n`;
  });
  return entries.join('\n');
}
