import { MetricReader, type Composition, type MetricQuery } from '@threadsense/engine';
import { UserError } from '@threadsense/messages';
import { formatDay, spanOf, type Day, type Summary } from '@threadsense/provider-api/runtime';
import { rankAttention, ThreadBrowser, type Database, type ThreadKey } from '@threadsense/store';
import { Contributions } from '../contributions.js';
import type * as data from '../data-source.js';
import { hoursOfWeek } from '../hours-of-week.js';
import { NotFoundError } from '../not-found-error.js';
import { describeThread } from './describe-thread.js';
import { RangeSummaries } from './range-summaries.js';
import { reviewMessage, reviewText, shownCharacters } from './review.js';

/** Each row is one thread on one day. Over years they lie far apart, and each costs more to find. */
const mostRankedRows = { inAYear: 5000, inMore: 2000 };
/** In days. An export of one year's threads goes on for years with stray comments, which make a poor first view. */
const longestLull = 60;

/** Answers from the database: for the HTTP API, for `attention`, and to fill a report. */
export class StoredSource implements data.DataSource {
  readonly summaries: RangeSummaries;
  private readonly reader: MetricReader;
  private readonly browser: ThreadBrowser;

  constructor(
    readonly database: Database,
    readonly composition: Composition,
  ) {
    this.reader = new MetricReader(database, composition.metrics, (range) => this.summaries.stretches(range));
    this.summaries = new RangeSummaries(database);
    this.browser = new ThreadBrowser(database);
  }

  catalogue(): Promise<data.Metric[]> {
    return this.reader.catalogue();
  }

  async projects(): Promise<data.Project[]> {
    const extents = await this.reader.projects();
    const lastDays = await this.browser.lastDaysWith(
      extents.map(({ project }) => project),
      'threads.opened',
    );
    return extents.map((extent) => {
      const { withKey: opened, withAny: latest } = lastDays.get(extent.project) ?? {};
      const day = opened && latest && latest - opened > longestLull ? opened : latest;
      return { ...extent, activeUntil: day ? formatDay(day) : extent.last };
    });
  }

  async series(query: data.SeriesQuery): Promise<data.Reading[]> {
    return this.reader.read(await this.checked(query));
  }

  /** As `series`, for a range that may be too long to hold. */
  async *seriesByPeriod(query: data.SeriesQuery): AsyncGenerator<data.Reading[]> {
    yield* this.reader.readByPeriod(await this.checked(query));
  }

  async activity(query: data.Scope): Promise<number[][]> {
    await this.lastDay(query.project);
    const stretches = await this.summaries.stretches(query);
    return hoursOfWeek([]).map((hours, day) =>
      hours.map((_, hour) => stretches.reduce((sum, { week }) => sum + week[day][hour], 0)),
    );
  }

  async threads(query: data.ThreadsQuery): Promise<data.ThreadList> {
    const { project, offset, limit } = query;
    const [catalogue] = await Promise.all([this.catalogue(), this.lastDay(project)]);
    const contributions = new Contributions(catalogue, query);
    const { keyPrefixes, unit } = contributions;
    const { first, last } = spanOf(query);
    const most = (last ?? Infinity) - (first ?? -Infinity) <= 366 ? mostRankedRows.inAYear : mostRankedRows.inMore;
    const rows = await this.browser.observations({ ...query, first, last, keyPrefixes, limit: most });
    const ranked = contributions.rank(
      rows.map(({ thread, summary }) => ({ thread, summary: JSON.parse(summary) as Summary })),
    );
    const threads = await this.list(ranked.slice(offset, offset + limit).map((each) => ({ project, ...each })));
    return { total: ranked.length, complete: rows.length < most, unit, threads };
  }

  async thread({ project, id, offset, limit, explain }: data.ThreadQuery): Promise<data.ThreadPage> {
    const key = { project, thread: id };
    // One character more shows whether a text goes on.
    const page = { offset, limit, characters: shownCharacters + 1 };
    const [[thread], messages] = await Promise.all([this.list([key]), this.browser.messages(key, page)]);
    if (!thread) {
      throw new NotFoundError(`there is no thread "${id}" in the project "${project}"`);
    }
    return { thread, messages: messages.map((message) => reviewMessage(this.composition, message, explain)) };
  }

  async attention(query: data.AttentionQuery): Promise<data.AttentionList> {
    const lastDay = await this.lastDay(query.project);
    const asOf = Math.min(Date.now(), lastDay === undefined ? Infinity : Date.parse(formatDay(lastDay + 1)) - 1);
    const { total, page } = await rankAttention(this.database, { ...query, asOf });
    return { asOf: new Date(asOf).toISOString(), total, threads: await this.list(page) };
  }

  async classify(query: data.ClassifyQuery): Promise<data.Reviewed> {
    return reviewText(this.composition, query);
  }

  private async checked(query: data.SeriesQuery): Promise<MetricQuery> {
    const [catalogue] = await Promise.all([this.catalogue(), this.lastDay(query.project)]);
    const unknown = query.metric?.find((id) => !id.includes('*') && !catalogue.some((metric) => metric.id === id));
    if (unknown !== undefined) {
      throw new UserError(`there is no metric "${unknown}"`);
    }
    return { ...query, metrics: query.metric };
  }

  /** @throws NotFoundError for a project without data, since an empty answer would hide a misspelt name. */
  private async lastDay(project: string | undefined): Promise<Day | undefined> {
    const day = await this.browser.lastDay(project);
    if (day === undefined && project !== undefined) {
      throw new NotFoundError(`there is no project "${project}"`);
    }
    return day;
  }

  /** Describes threads, and keeps what else the keys carry. */
  private async list<Key extends ThreadKey>(keys: Key[]): Promise<(data.ListedThread & Omit<Key, keyof ThreadKey>)[]> {
    const heads = new Map((await this.browser.heads(keys)).map((head) => [`${head.project}\0${head.thread}`, head]));
    return keys.flatMap(({ project, thread, ...more }) => {
      const head = heads.get(`${project}\0${thread}`);
      return head ? [{ ...describeThread(head, this.composition.preparer), ...more }] : [];
    });
  }
}
