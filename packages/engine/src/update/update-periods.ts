import { metricKey, storedPeriods } from '@threadsense/messages';
import { emptySummary, measureDays, mergeSummary, periodAround } from '@threadsense/provider-api/runtime';
import type { Catalogue, DaySummary, Summary } from '@threadsense/provider-api/runtime';
import { encodeMeasurements, valuesOf } from '@threadsense/store';
import type { Database, DayKey, MetricChange, PeriodKey, PeriodRow, Transaction } from '@threadsense/store';
import { groupBy, indexBy, within } from '../keys.js';
import { difference } from './difference.js';
import { mapInTurns } from './in-turns.js';

type ProjectDaySummary = DaySummary & DayKey;

const daysInStep = 100;
const dayKeyOf = ({ project, day }: DayKey): string => within(project, day);
const periodKeyOf = ({ project, period, start }: PeriodKey): string => within(project, `${period} ${start}`);
const rowKeyOf = (row: PeriodRow): string => `${periodKeyOf(row)} ${row.channel}`;

/** Recomputes dirty days, their weeks and their months, and queues what changed for Kafka. Gives how many days. */
export async function updatePeriods(transaction: Transaction, catalogue: Catalogue): Promise<number> {
  const days = await transaction.observations.takeDirtyDays(daysInStep);
  if (days.length === 0) {
    return 0;
  }
  const periods = periodsAround(days);
  const [dirty, others, old, isPublished] = await Promise.all([
    summariseDays(transaction, days),
    otherDaysOf(transaction, periods, days),
    transaction.periods.valuesOf(periods),
    transaction.outbox.isOpen(),
  ]);
  const byDay = groupBy(
    [...dirty, ...others].sort((a, b) => (a.channel < b.channel ? -1 : Number(a.channel > b.channel))),
    dayKeyOf,
  );
  const rows = (await mapInTurns(periods, (period) => measurePeriod(period, byDay, catalogue))).flat();
  const changes = difference(old, rows, rowKeyOf, (a, b) => a.measurements === b.measurements);
  void transaction.meanwhile(transaction.periods.changeValues(changes));
  if (isPublished) {
    const { added, changed, replaced, removed } = changes;
    await transaction.outbox.append(changesBetween([...replaced, ...removed], [...added, ...changed]));
  }
  return days.length;
}

function periodsAround(days: readonly DayKey[]): PeriodKey[] {
  const periods = days.flatMap(({ project, day }) =>
    storedPeriods.map((period) => ({ project, period, start: periodAround(day, period).first })),
  );
  return [...indexBy(periods, periodKeyOf).values()];
}

function daysOf({ project, period, start }: PeriodKey): DayKey[] {
  const { first, last } = periodAround(start, period);
  return Array.from({ length: last - first + 1 }, (_, offset) => ({ project, day: first + offset }));
}

async function summariseDays(transaction: Transaction, days: readonly DayKey[]): Promise<ProjectDaySummary[]> {
  const totals = new Map<string, ProjectDaySummary>();
  for await (const rows of transaction.observations.ofDays(days)) {
    for (const row of rows) {
      const key = `${dayKeyOf(row)} ${row.channel}`;
      const total = totals.get(key) ?? { ...row, summary: emptySummary() };
      totals.set(key, total);
      mergeSummary(total.summary, JSON.parse(row.summary) as Summary);
    }
  }
  const summaries = [...totals.values()];
  const rows = summaries.map((each) => ({ ...each, summary: JSON.stringify(each.summary) }));
  void transaction.meanwhile(transaction.periods.replaceSummaries(days, rows));
  return summaries;
}

/** The stored summaries of the days in these periods that are not dirty. */
async function otherDaysOf(transaction: Database, periods: PeriodKey[], dirty: DayKey[]): Promise<ProjectDaySummary[]> {
  const others = indexBy(periods.flatMap(daysOf), dayKeyOf);
  dirty.forEach((day) => others.delete(dayKeyOf(day)));
  const rows = await transaction.periods.summariesOf([...others.values()]);
  return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) as Summary }));
}

function measurePeriod(key: PeriodKey, byDay: Map<string, DaySummary[]>, catalogue: Catalogue): PeriodRow[] {
  const summaries = daysOf(key).flatMap((day) => byDay.get(dayKeyOf(day)) ?? []);
  return [...new Set(summaries.map(({ channel }) => channel)), 'all' as const].flatMap((channel) => {
    const measurements = measureDays(catalogue, summaries, channel, periodAround(key.start, key.period));
    return measurements.length > 0 ? [{ ...key, channel, measurements: encodeMeasurements(measurements) }] : [];
  });
}

function changesBetween(old: readonly PeriodRow[], fresh: readonly PeriodRow[]): MetricChange[] {
  const { added, changed, removed } = difference(
    old.flatMap(valuesOf),
    fresh.flatMap(valuesOf),
    metricKey,
    (a, b) => a.value === b.value,
  );
  return [...added, ...changed, ...removed.map((change) => ({ ...change, value: null }))];
}
