import type { Channel, StoredPeriod } from '@threadsense/messages';
import { formatDay, type Day, type DaySpan } from '@threadsense/provider-api/runtime';
import type { Columns } from '../batch.js';
import { applyChanges, asDay, insert, lookUp, remove, type RowChanges, type Sql } from '../sql.js';
import { dayKey, type DayKey } from './keys.js';
import { summaryColumns, summarySelection, type SummaryRow } from './observations.js';

export interface PeriodKey {
  readonly project: string;
  readonly period: StoredPeriod;
  readonly start: Day;
}

/** All values of one period in one channel, as `encodeMeasurements` writes them. */
export interface PeriodRow extends PeriodKey {
  readonly channel: Channel | 'all';
  readonly measurements: string;
}

const summaries = 'threadsense.day_summaries';
const values = 'threadsense.period_values';
const periodKey: Columns<PeriodKey> = {
  project: ['text', (row) => row.project],
  period: ['text', (row) => row.period],
  start: ['day', (row) => row.start],
};
const rowKey: Columns<PeriodRow> = { ...periodKey, channel: ['text', (row) => row.channel] };

export const periodSelection = `project, period, ${asDay('start')} as start, channel, measurements`;

/** Each day's summary, from which any range is computed, and the values of days, weeks and months. */
export class PeriodTable {
  constructor(private readonly sql: Sql) {}

  async replaceSummaries(days: readonly DayKey[], rows: readonly SummaryRow[]): Promise<void> {
    await Promise.all([remove(this.sql, summaries, days, dayKey), insert(this.sql, summaries, rows, summaryColumns)]);
  }

  summariesOf(days: readonly DayKey[]): Promise<SummaryRow[]> {
    return lookUp(this.sql, summaries, summarySelection, days, dayKey);
  }

  /** In order of day and channel. */
  summariesIn(project: string, channel: Channel | 'all', span: Partial<DaySpan>): Promise<SummaryRow[]> {
    return this.sql.query(
      `select ${summarySelection} from ${summaries} as stored
       where project = $1 and $2 in (channel, 'all') and day between $3::text::date and $4::text::date
       order by stored.day, channel`,
      [project, channel, ...bounds(span)],
    );
  }

  valuesOf(keys: readonly PeriodKey[]): Promise<PeriodRow[]> {
    return lookUp(this.sql, values, periodSelection, keys, periodKey);
  }

  /** The periods that start within the span, in order, or the first `most` of them. */
  valuesIn(
    project: string,
    channel: Channel | 'all',
    period: StoredPeriod,
    span: Partial<DaySpan>,
    most?: number,
  ): Promise<PeriodRow[]> {
    return this.sql.query(
      `select ${periodSelection} from ${values} as stored
       where project = $1 and channel = $2 and period = $3 and start between $4::text::date and $5::text::date
       order by stored.start limit $6`,
      [project, channel, period, ...bounds(span), most ?? null],
    );
  }

  changeValues(changes: RowChanges<PeriodRow>): Promise<void> {
    return applyChanges(this.sql, values, changes, rowKey, { measurements: ['text', (row) => row.measurements] });
  }

  /** The days that each channel of each project has data for. */
  extents(): Promise<({ project: string; channel: Channel } & DaySpan)[]> {
    return this.sql.query(
      `select project, channel, ${asDay('min(day)')} as first, ${asDay('max(day)')} as last
       from ${summaries} group by project, channel order by project, channel`,
    );
  }

  async countValuesByMetric(): Promise<Map<string, number>> {
    const rows = await this.sql.query<{ metric: string; count: number }>(
      'select metric, count(*)::integer as count from threadsense.metric_values group by metric',
    );
    return new Map(rows.map(({ metric, count }) => [metric, count]));
  }
}

export function bounds({ first, last }: Partial<DaySpan>): string[] {
  return [first === undefined ? '-infinity' : formatDay(first), last === undefined ? 'infinity' : formatDay(last)];
}
