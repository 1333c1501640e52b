import { metricKey, storedPeriods, type MetricIdentity } from '@threadsense/messages';
import { isDay, parseDay } from '@threadsense/provider-api/runtime';
import type { Sql } from '../sql.js';
import { PeriodTable, type PeriodKey } from '../tables/periods.js';
import { isName, staleChanges, type Change, type Feed, type PendingChanges } from './feed.js';
import { valuesOf, type MetricChange } from './outbox.js';

const batchBytes = 2 ** 21;

/** Metric values. Stale keys wait for the outbox to empty, so that no older value follows theirs. */
export const metricFeed: Feed = {
  name: 'metrics',

  async enqueueAll(transaction) {
    await transaction.lock('update');
    await transaction.outbox.open();
  },

  async pending(sql) {
    return (await outboxChanges(sql)) ?? staleChanges(sql, 'metrics', (keys) => currentValues(sql, keys));
  },
};

async function outboxChanges(sql: Sql): Promise<PendingChanges | undefined> {
  const rows = await sql.query<{ id: string; changes: string }>(
    `select id, changes from (
       select *, sum(octet_length(changes)) over (order by id) - octet_length(changes) as before
       from (select id, changes from threadsense.outbox order by id limit 200) as oldest
     ) as sized where before < $1 order by id`,
    [batchBytes],
  );
  const latest = new Map<string, Change>();
  for (const change of rows.flatMap(({ changes }) => JSON.parse(changes) as MetricChange[])) {
    const key = metricKey(change);
    latest.set(key, { key, value: change.value === null ? null : change });
  }
  return rows.length > 0
    ? { changes: [...latest.values()], table: 'outbox', ids: rows.map(({ id }) => id) }
    : undefined;
}

async function currentValues(sql: Sql, keys: unknown[][]): Promise<Change[]> {
  const wanted = keys.flatMap((parts) => {
    const [, project, , period, start] = parts as [string, string, string, PeriodKey['period'], string];
    const isOurs = parts.length === 6 && isName(project) && storedPeriods.includes(period) && isDay(start);
    return isOurs ? [{ key: JSON.stringify(parts), project, period, start: parseDay(start) }] : [];
  });
  const periods = new Map(wanted.map((one) => [`${one.period} ${one.start} ${one.project}`, one]));
  const rows = await new PeriodTable(sql).valuesOf([...periods.values()]);
  const values = new Map<string, MetricIdentity>(rows.flatMap(valuesOf).map((value) => [metricKey(value), value]));
  return wanted.map(({ key }) => ({ key, value: values.get(key) ?? null }));
}
