import { builtInProviders } from '@threadsense/metrics';
import { catalogueFromStored, spanOf, formatDay, measureDays, periodAround } from '@threadsense/provider-api/runtime';
import type { DaySpan, DaySummary } from '@threadsense/provider-api/runtime';
import { Contributions } from '../contributions.js';
import type * as data from '../data-source.js';
import { hoursOfWeek, weekdayOf } from '../hours-of-week.js';
import { NotFoundError } from '../not-found-error.js';
import { indexPart, projectPart, type ReportIndex, type ReportProject } from './report-data.js';

/** Gives the text of a report's part by its id. */
type Parts = (id: string) => string;

/** Answers from a report's own data, with the functions that the engine uses. It runs in the browser. */
export class ReportSource implements data.DataSource {
  private readonly unpacked = new Map<number, Promise<ReportProject>>();

  private constructor(
    readonly index: ReportIndex,
    private readonly parts: Parts,
  ) {}

  static async open(parts: Parts): Promise<ReportSource> {
    return new ReportSource(await unpack(parts(indexPart)), parts);
  }

  async catalogue(): Promise<data.Metric[]> {
    return this.index.catalogue;
  }

  async projects(): Promise<data.Project[]> {
    return this.index.projects;
  }

  async series(query: data.SeriesQuery): Promise<data.Reading[]> {
    const { project, channel, period } = query;
    const { days, readings } = await this.project(project);
    const inChannel = within(days, { channel });
    const { first = inChannel.at(0)?.day ?? 0, last = inChannel.at(-1)?.day ?? 0 } = spanOf(query);
    const spanAround = (day: number): DaySpan => (period === 'all' ? { first, last } : periodAround(day, period));
    const [from, to] = [spanAround(first).first, spanAround(last).last];
    const isWanted = (id: string): boolean => query.metric?.includes(id) ?? true;
    const builtIn = builtInProviders.flatMap(({ metrics }) => metrics);
    const atHand = builtIn.filter(({ id }) => !this.index.copiedMetrics.includes(id));
    const measurer = catalogueFromStored(this.index.catalogue, atHand, isWanted);
    const groups = new Map<number, DaySummary[]>();
    for (const each of inChannel.filter(({ day }) => day >= from && day <= to)) {
      const start = spanAround(each.day).first;
      const group = groups.get(start) ?? [];
      group.push(each);
      groups.set(start, group);
    }
    const values = [...groups].flatMap(([day, summaries]) => {
      const start = period === 'all' ? null : formatDay(day);
      const measured = measureDays(measurer, summaries, channel, spanAround(day));
      const copied = readings.filter(
        (each) => each.start === start && each.period === period && each.channel === channel,
      );
      return [...measured.map((each) => ({ ...each, project, channel, period, start })), ...copied];
    });
    return values.filter(({ metric }) => isWanted(metric));
  }

  async activity(query: data.Scope): Promise<number[][]> {
    return hoursOfWeek(within((await this.project(query.project)).days, query));
  }

  async threads(query: data.ThreadsQuery): Promise<data.ThreadList> {
    const held = new Map((await this.project(query.project)).threads.map((each) => [each.thread.id, each]));
    const rows = [...held]
      .flatMap(([thread, { days }]) => within(days, query).map((day) => ({ thread, ...day })))
      .filter(({ day }) => query.weekday === undefined || weekdayOf(day) === query.weekday)
      .sort((a, b) => b.day - a.day);
    const contributions = new Contributions(this.index.catalogue, query);
    const threads = contributions.rank(rows).flatMap(({ thread, value }) => {
      const found = held.get(thread);
      return found ? [{ ...found.thread, value }] : [];
    });
    return { total: threads.length, complete: true, unit: contributions.unit, threads: page(threads, query) };
  }

  async thread(query: data.ThreadQuery): Promise<data.ThreadPage> {
    const found = (await this.project(query.project)).threads.find(({ thread }) => thread.id === query.id);
    if (!found) {
      throw new NotFoundError('this report does not hold that thread');
    }
    return { thread: found.thread, messages: page(found.messages, query) };
  }

  async attention(query: data.AttentionQuery): Promise<data.AttentionList> {
    const { asOf, threads: head } = (await this.project(query.project)).attention;
    const threads = head.filter(
      ({ channel, concerns }) =>
        [channel, 'all'].includes(query.channel) && concerns.some(({ kind }) => kind === (query.kind ?? kind)),
    );
    return { asOf, total: threads.length, threads: page(threads, query) };
  }

  async project(name: string | undefined): Promise<ReportProject> {
    const position = this.index.projects.findIndex(({ project }) => project === name);
    if (position < 0) {
      throw new NotFoundError('this report does not hold that project');
    }
    const project = this.unpacked.get(position) ?? unpack<ReportProject>(this.parts(projectPart(position)));
    this.unpacked.set(position, project);
    return project;
  }
}

function within(days: readonly DaySummary[], scope: Omit<data.Scope, 'project'>): DaySummary[] {
  const { first = -Infinity, last = Infinity } = spanOf(scope);
  return days.filter(({ day, channel }) => day >= first && day <= last && [channel, 'all'].includes(scope.channel));
}

function page<Item>(items: readonly Item[], { offset, limit }: data.Paging): Item[] {
  return items.slice(offset, offset + limit);
}

async function unpack<Part>(packed: string): Promise<Part> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, position) => text.charCodeAt(position));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return (await new Response(stream).json()) as Part;
}
