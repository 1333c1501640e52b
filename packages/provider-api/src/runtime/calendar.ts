import type { StoredPeriod } from '@threadsense/messages';

const millisecondsInDay = 86_400_000;

/** Days since 1970, in UTC. */
export type Day = number;

export interface DaySpan {
  readonly first: Day;
  readonly last: Day;
}

export function dayOf(time: number): Day {
  return Math.floor(time / millisecondsInDay);
}

export function formatDay(day: Day): string {
  return new Date(day * millisecondsInDay).toISOString().slice(0, 10);
}

export function parseDay(date: string): Day {
  return dayOf(Date.parse(date));
}

/** Whether this is a day that exists, written as YYYY-MM-DD. */
export function isDay(date: unknown): date is string {
  const day = typeof date === 'string' && /^[1-9]\d{3}-\d\d-\d\d$/.test(date) ? parseDay(date) : NaN;
  // Date.parse rolls 30 February over into March.
  return !Number.isNaN(day) && formatDay(day) === date;
}

/** The days of a range whose ends, where given, are written as YYYY-MM-DD. */
export function spanOf({ from, to }: { readonly from?: string; readonly to?: string }): Partial<DaySpan> {
  return { first: from === undefined ? undefined : parseDay(from), last: to === undefined ? undefined : parseDay(to) };
}

/** The day, week (from Monday) or month that holds a day. */
export function periodAround(day: Day, period: StoredPeriod): DaySpan {
  if (period === 'day') {
    return { first: day, last: day };
  }
  const date = new Date(day * millisecondsInDay);
  if (period === 'week') {
    const first = day - ((date.getUTCDay() + 6) % 7);
    return { first, last: first + 6 };
  }
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  return { first: dayOf(Date.UTC(year, month, 1)), last: dayOf(Date.UTC(year, month + 1, 0)) };
}
