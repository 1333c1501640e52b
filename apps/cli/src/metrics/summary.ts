import type { MetricReader, MetricReading } from '@threadsense/engine';
import { formatCount, formatTable, print, warn } from '../terminal/output.js';
import { formatValue } from './format-value.js';

export interface IngestCounts {
  read: number;
  stored: number;
  refused: number;
  /** Records read, by project. */
  readonly projects: Map<string, number>;
}

const headlines = [
  ['Messages by people', 'messages.count'],
  ['Messages by bots', 'messages.bot'],
  ['People', 'authors.active'],
  ['Threads opened', 'threads.opened'],
  ['  unanswered', 'threads.unanswered'],
  ['  awaiting a reply', 'threads.awaiting_reply'],
  ['  answered within the target', 'response.within_target.share'],
  ['First response, median', 'response.first_human.median'],
  ['First response, p90', 'response.first_human.p90'],
  ['Time to close, median', 'time_to_close.median'],
  ['Mean sentiment (-1 to 1)', 'sentiment.mean'],
];

const mostProjects = 4;

/** With so many threads and not one response, the comments were probably not exported. */
const fewestSilentThreads = 10;

/**
 * Prints what was stored, and the headline figures of the input's largest projects over all their stored history.
 * @param counts absent when there was no input. The projects are then the database's most recently active.
 */
export async function printSummary(counts: IngestCounts | undefined, reader: MetricReader): Promise<void> {
  const projects = counts
    ? [...counts.projects].sort(([, a], [, b]) => b - a).map(([project]) => project)
    : (await reader.projects()).sort((a, b) => b.last.localeCompare(a.last)).map(({ project }) => project);
  await print(counts ? describeCounts(counts) : 'The metrics are up to date.\n');
  const shown = projects.slice(0, mostProjects);
  if (shown.length === 0) {
    return;
  }
  const catalogue = await reader.catalogue();
  const columns = await Promise.all(shown.map((project) => reader.read({ project, period: 'all' })));
  const rows = headlines.flatMap(([title, id]) =>
    catalogue
      .filter((metric) => metric.id === id)
      .map((metric) => {
        const absent = 'aggregation' in metric && /count|distinct/.test(metric.aggregation) ? '0' : '-';
        const values = columns.map((readings) => valueIn(readings, id));
        return [title, ...values.map((value) => (value === undefined ? absent : formatValue(value, metric.unit)))];
      }),
  );
  const more = projects.length - shown.length;
  await print(`\n${formatTable(['', ...shown], rows)}${more > 0 ? `and ${formatCount(more, 'more project')}\n` : ''}`);
  shown.forEach((project, column) => warnOfGaps(project, columns[column]));
  if (catalogue.some(({ id }) => id === 'threads.awaiting_reply')) {
    await print('\n"threadsense attention" lists whom to answer next.\n');
  }
}

function describeCounts({ read, stored, refused }: IngestCounts): string {
  const [added, unchanged, bad] = [stored, read - stored, refused].map((count) => formatCount(count));
  return `Read ${formatCount(read, 'message')}: ${added} stored, ${unchanged} already known, ${bad} refused.\n`;
}

function valueIn(readings: readonly MetricReading[], id: string): number | undefined {
  return readings.find(({ metric }) => metric === id)?.value;
}

/** An export with only its issues, or only their comments, gives figures that look plausible and are wrong. */
function warnOfGaps(project: string, readings: readonly MetricReading[]): void {
  const [opened, unanswered, headless] = ['opened', 'unanswered', 'without_opener'].map(
    (name) => valueIn(readings, `threads.${name}`) ?? 0,
  );
  if (opened >= fewestSilentThreads && unanswered === opened) {
    warn(`${project}: no thread has a response. If the comments are exported apart from the issues, add them.`);
  }
  if (headless > opened) {
    warn(
      `${project}: the opening message of ${formatCount(headless, 'thread')} is missing, ` +
        'so those are in no thread figure and await no reply. Add the issues that the comments belong to.',
    );
  }
}
