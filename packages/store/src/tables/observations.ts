import type { Channel } from '@threadsense/messages';
import type { Columns } from '../batch.js';
import { applyChanges, asDay, lookUp, matching, pages, upsert, type RowChanges, type Sql } from '../sql.js';
import { dayKey, threadKey, type DayKey, type ThreadKey } from './keys.js';

/** A JSON summary of what was observed in one channel on one day. */
export interface SummaryRow extends DayKey {
  readonly channel: Channel;
  readonly summary: string;
}

/** All observations of one thread that are filed under one day. */
export type ObservationRow = SummaryRow & ThreadKey;

const table = 'threadsense.observations';
const dirtyDays = 'threadsense.dirty_days';
const key: Columns<ObservationRow> = { ...dayKey, ...threadKey };

export const summarySelection = `project, ${asDay('day')} as day, channel, summary`;
export const summaryColumns: Columns<SummaryRow> = {
  ...dayKey,
  channel: ['text', (row) => row.channel],
  summary: ['text', (row) => row.summary],
};

export class ObservationTable {
  constructor(private readonly sql: Sql) {}

  ofThreads(keys: readonly ThreadKey[]): Promise<ObservationRow[]> {
    return lookUp(this.sql, table, `${summarySelection}, thread`, keys, threadKey);
  }

  /** It also marks the rows' days dirty. */
  async change(changes: RowChanges<ObservationRow>): Promise<void> {
    const rows = [...changes.added, ...changes.changed, ...changes.removed];
    const days = new Map(rows.map((row) => [`${row.day} ${row.project}`, row]));
    await Promise.all([
      applyChanges(this.sql, table, changes, key, summaryColumns),
      upsert(this.sql, dirtyDays, Object.keys(dayKey), [...days.values()], dayKey),
    ]);
  }

  async markAllDaysDirty(): Promise<void> {
    await this.sql.query(
      `insert into ${dirtyDays} select project, day from threadsense.day_summaries on conflict do nothing`,
    );
  }

  /** Removes and gives dirty days. They come in order, so that neighbours share the work on their week and month. */
  takeDirtyDays(most: number): Promise<DayKey[]> {
    return this.sql.query(
      `delete from ${dirtyDays} where (project, day) in (select * from ${dirtyDays} order by project, day limit $1)
       returning project, ${asDay('day')} as day`,
      [most],
    );
  }

  /** The rows of these days, each day's in order of thread. */
  ofDays(keys: readonly DayKey[]): AsyncGenerator<SummaryRow[]> {
    return pages(this.sql, matching(table, summarySelection, keys, dayKey, 'order by thread'), 2000);
  }
}
