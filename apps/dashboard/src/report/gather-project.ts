import { labelsOf, storedPeriods } from '@threadsense/messages';
import type { DaySummary, Summary } from '@threadsense/provider-api/runtime';
import type { ListedThread, Project, Reading, ReviewedMessage } from '../data-source.js';
import { isRoutine } from '../routine-labels.js';
import type { StoredSource } from '../stored/stored-source.js';
import type { ReportProject, ReportThread } from './report-data.js';

/** How much of one project a report takes. */
export interface Share {
  /** Threads from the head of the list of those that need attention. */
  readonly attention: number;
  /** Further threads, the most recently active. */
  readonly latest: number;
  /** Metrics whose stored values are copied. */
  readonly copiedMetrics: readonly string[];
}

const messagesInThread = 30;

export async function gatherProject(source: StoredSource, extent: Project, share: Share): Promise<ReportProject> {
  const scope = { project: extent.project, channel: 'all', offset: 0 } as const;
  const attention = await source.attention({ ...scope, limit: share.attention });
  const latest = share.latest > 0 ? (await source.threads({ ...scope, limit: share.latest })).threads : [];
  const listed = new Map([...attention.threads, ...latest].map((thread) => [thread.id, thread]));
  const threads: ReportThread[] = [];
  for (const thread of listed.values()) {
    threads.push(await gatherThread(source, thread));
  }
  return {
    days: withoutNames(await source.summaries.days(extent.project, 'all', {})),
    readings: share.copiedMetrics.length > 0 ? await storedValues(source, extent, share.copiedMetrics) : [],
    attention,
    threads,
  };
}

async function gatherThread(source: StoredSource, { project, id, messages }: ListedThread): Promise<ReportThread> {
  const query = { project, id, explain: true };
  const start = await source.thread({ ...query, offset: 0, limit: 1 });
  const offset = Math.max(1, messages - messagesInThread + 1);
  const rest = messages > 1 ? (await source.thread({ ...query, offset, limit: messagesInThread - 1 })).messages : [];
  const rows = await source.database.observations.ofThreads([{ project, thread: id }]);
  return {
    thread: start.thread,
    messages: [...start.messages, ...rest].map(withoutRoutineExplanations),
    days: rows.map(({ day, channel, summary }) => ({
      day,
      channel,
      summary: mapTallies(JSON.parse(summary) as Summary, ([count, sum]) => [count, sum]),
    })),
  };
}

function withoutRoutineExplanations(message: ReviewedMessage): ReviewedMessage {
  const kept = Object.entries(message.explanations ?? {}).filter(
    ([key]) => !labelsOf(message.annotations[key]).every((label) => isRoutine(key, label)),
  );
  return { ...message, explanations: Object.fromEntries(kept) };
}

/** Counting people needs only to tell them apart. Each series numbers them anew, so that two cannot be joined. */
function withoutNames(days: readonly DaySummary[]): DaySummary[] {
  const numbersBySeries = new Map<string, Map<string, string>>();
  const renumber = (key: string, subjects: string[]): string[] => {
    const [series] = key.split(/[?#]/);
    const numbers = numbersBySeries.get(series) ?? new Map<string, string>();
    numbersBySeries.set(series, numbers);
    subjects.forEach((subject) => numbers.has(subject) || numbers.set(subject, numbers.size.toString(36)));
    return subjects.map((subject) => numbers.get(subject) ?? '').sort();
  };
  return days.map((day) => ({
    ...day,
    summary: mapTallies(day.summary, (tally, key) =>
      tally[3] ? [tally[0], tally[1], tally[2], renumber(key, tally[3])] : tally,
    ),
  }));
}

function mapTallies(summary: Summary, change: (tally: Summary[string], key: string) => Summary[string]): Summary {
  // In a fixed order, neighbouring days compress far better.
  const keys = Object.keys(summary).sort();
  return Object.fromEntries(keys.map((key) => [key, change(summary[key], key)]));
}

async function storedValues(source: StoredSource, extent: Project, metric: readonly string[]): Promise<Reading[]> {
  const queries = [...extent.channels, 'all' as const].flatMap((channel) =>
    storedPeriods.map((period) => ({ project: extent.project, channel, period, metric })),
  );
  return (await Promise.all(queries.map((query) => source.series(query)))).flat();
}
