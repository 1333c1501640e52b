import { UserError, type Channel, type MetricValue, type Period } from '@threadsense/messages';
import type { Measurement, MetricDefinition } from '@threadsense/provider-api';
import {
  catalogueFromStored,
  formatDay,
  isDay,
  measureDays,
  periodAround,
  spanOf,
} from '@threadsense/provider-api/runtime';
import type { DaySpan, DaySummary, Summary } from '@threadsense/provider-api/runtime';
import { decodeMeasurements, metricValueOf, type CatalogueEntry, type Database } from '@threadsense/store';
import picomatch from 'picomatch';
import { groupBy } from '../keys.js';

export interface MetricQuery {
  readonly project: string;
  readonly channel?: Channel | 'all';
  /** For `all`, one value over the whole range, computed exactly. Otherwise the whole periods that overlap it. */
  readonly period: Period;
  /** Globs of metric ids; all metrics by default. */
  readonly metrics?: readonly string[];
  /** The range's first and last day as YYYY-MM-DD. */
  readonly from?: string;
  readonly to?: string;
}

/** A value, and how many observations it rests on. */
export interface MetricReading extends MetricValue {
  readonly samples: number;
}

/** A project that has data, with its first and last day. */
export interface ProjectExtent {
  readonly project: string;
  readonly channels: readonly Channel[];
  readonly first: string;
  readonly last: string;
}

/** Gives the summaries of a range, as stretches of days in order. */
export type SummarySource = (
  range: Pick<MetricQuery, 'project' | 'from' | 'to'> & { readonly channel: Channel | 'all' },
) => Promise<readonly (DaySpan & { readonly summaries: readonly DaySummary[] })[]>;

/** The stored summaries of a range, in order of day and channel. They hold authors' names. */
export async function readDaySummaries(
  database: Database,
  project: string,
  channel: Channel | 'all',
  span: Partial<DaySpan>,
): Promise<DaySummary[]> {
  const rows = await database.periods.summariesIn(project, channel, span);
  return rows.map((row) => ({ day: row.day, channel: row.channel, summary: JSON.parse(row.summary) as Summary }));
}

const periodsInPage = 400;

/** Reads metrics by the catalogue in the database, so it needs no plugin and no model. */
export class MetricReader {
  /**
   * @param local definitions at hand. Only their functions can derive a metric over a range that is not stored.
   * @param stretchesOf lets a long-running reader keep what it has read.
   */
  constructor(
    private readonly database: Database,
    private readonly local: readonly MetricDefinition[],
    private readonly stretchesOf: SummarySource = async (range) => {
      const summaries = await readDaySummaries(database, range.project, range.channel, spanOf(range));
      return [{ first: summaries.at(0)?.day ?? 0, last: summaries.at(-1)?.day ?? 0, summaries }];
    },
  ) {}

  catalogue(): Promise<CatalogueEntry[]> {
    return this.database.pipelines.catalogue();
  }

  async projects(): Promise<ProjectExtent[]> {
    const extents = groupBy(await this.database.periods.extents(), ({ project }) => project);
    return [...extents].map(([project, channels]) => ({
      project,
      channels: channels.map(({ channel }) => channel),
      first: formatDay(Math.min(...channels.map(({ first }) => first))),
      last: formatDay(Math.max(...channels.map(({ last }) => last))),
    }));
  }

  /** In order of period, then of metric and dimensions. */
  async read(query: MetricQuery): Promise<MetricReading[]> {
    const readings: MetricReading[] = [];
    for await (const period of this.readByPeriod(query)) {
      period.forEach((reading) => readings.push(reading));
    }
    return readings;
  }

  /** As `read`, but a period at a time, so that memory does not grow with the range. */
  async *readByPeriod(query: MetricQuery): AsyncGenerator<MetricReading[]> {
    const { project, channel = 'all', period, metrics } = query;
    const faulty = [query.from, query.to].find((date) => date !== undefined && !isDay(date));
    if (faulty !== undefined) {
      throw new UserError(`"${faulty}" is not a day; write it as YYYY-MM-DD`);
    }
    const span = spanOf(query);
    const matches = metrics?.length ? picomatch([...metrics]) : (): boolean => true;
    const readings = (start: string | null, measurements: Measurement[]): MetricReading[] =>
      measurements
        .filter(({ metric }) => matches(metric))
        .sort((a, b) => (a.metric < b.metric ? -1 : Number(a.metric > b.metric)))
        .map((each) =>
          Object.assign(metricValueOf({ project, channel, period, start }, each), { samples: each.samples }),
        );
    if (period === 'all') {
      const stretches = await this.stretchesOf({ ...query, channel });
      const { first = stretches.at(0)?.first ?? 0, last = stretches.at(-1)?.last ?? 0 } = span;
      const catalogue = catalogueFromStored(await this.catalogue(), this.local, matches);
      const summaries = stretches.flatMap((stretch) => stretch.summaries);
      yield readings(null, measureDays(catalogue, summaries, channel, { first, last }));
      return;
    }
    let first = span.first === undefined ? undefined : periodAround(span.first, period).first;
    for (let count = periodsInPage; count === periodsInPage;) {
      const rows = await this.database.periods.valuesIn(project, channel, period, { ...span, first }, periodsInPage);
      for (const row of rows) {
        yield readings(formatDay(row.start), decodeMeasurements(row.measurements));
        first = row.start + 1;
      }
      count = rows.length;
    }
  }

  /** The derived metrics whose plugin is not loaded, which the period `all` therefore lacks. */
  async underivable(): Promise<string[]> {
    const isAtHand = (id: string): boolean => this.local.some((metric) => metric.id === id && 'derive' in metric);
    return (await this.catalogue()).filter((entry) => 'from' in entry && !isAtHand(entry.id)).map(({ id }) => id);
  }
}
