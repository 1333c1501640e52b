import type { MetricIdentity } from '@threadsense/messages';
import { formatDay } from '@threadsense/provider-api/runtime';
import { pages, type Sql } from '../sql.js';
import { decodeMeasurements, metricValueOf } from '../tables/measurement-codec.js';
import { periodSelection, type PeriodRow } from '../tables/periods.js';

/** A metric's new value, or null where it has ceased to exist. */
export interface MetricChange extends MetricIdentity {
  readonly value: number | null;
}

const changesInRow = 2000;

/**
 * Changes that wait to be published, many to a row as a JSON list. Write only inside a transaction that holds the
 * `update` lock, so that rows commit in the order of their ids.
 */
export class Outbox {
  constructor(private readonly sql: Sql) {}

  /** Nothing is kept until a publisher has opened the outbox, or a database that only serves files would fill up. */
  async isOpen(): Promise<boolean> {
    return (await this.sql.query('select from threadsense.outbox_opened')).length > 0;
  }

  /** Enqueues every value that exists, and keeps changes from now on. */
  async open(): Promise<void> {
    await this.sql.query('insert into threadsense.outbox_opened values (true) on conflict do nothing');
    const everything = `select ${periodSelection} from threadsense.period_values`;
    for await (const rows of pages<PeriodRow>(this.sql, [everything, []], 200)) {
      await this.append(rows.flatMap(valuesOf));
    }
  }

  async append(changes: readonly MetricChange[]): Promise<void> {
    const inserts = Array.from({ length: Math.ceil(changes.length / changesInRow) }, (_, index) => {
      const row = JSON.stringify(changes.slice(index * changesInRow, (index + 1) * changesInRow));
      return this.sql.query('insert into threadsense.outbox (changes) values ($1)', [row]);
    });
    await Promise.all(inserts);
  }
}

/** A stored row's values, each with its whole identity. */
export function valuesOf(row: PeriodRow): MetricChange[] {
  const scope = { ...row, start: formatDay(row.start) };
  return decodeMeasurements(row.measurements).map((measurement) => metricValueOf(scope, measurement));
}
