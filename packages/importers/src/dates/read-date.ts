import { normaliseTimestamp } from '@threadsense/messages';
import type { ImportOptions } from '@threadsense/provider-api';
import { offsetOf } from './time-zones.js';

export type DateOrder = NonNullable<ImportOptions['dateOrder']>;

export interface DateSettings {
  /** Of a date such as 01/02/2024, which is not read without one. */
  readonly order?: DateOrder;
  /** For times without an offset, which otherwise are UTC. */
  readonly wallClock?: (time: number) => number;
}

const months = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];
const clock =
  /(?:T|,? (?:at )?)(\d\d?):(\d\d?)(?::(\d\d?)(?:[.,](\d+))?)?(?: ?([ap])\.?m\b\.?)?(?: ?((?:gmt|utc?)? ?[+-]\d\d?:?(?:\d\d)?|[a-z]{1,5}\b))?/i;

/** Reads a date or time as people, spreadsheets and mail programs spell it, and gives it in UTC. */
export function readDate(text: string, { order, wallClock }: DateSettings = {}): string | undefined {
  if (text.length > 100) {
    return undefined;
  }
  const standard = normaliseTimestamp(text);
  if (standard) {
    return spell(Date.parse(standard));
  }
  const tidy = text
    .replace(/\(.*\)/, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(\d{8}T\d\d)(\d\d)(\d\d)/, '$1:$2:$3');
  if (/^(\d{9,10}(\.\d+)?|\d{12,13})$/.test(tidy)) {
    return fromUnixTime(/^\d{12}/.test(tidy) ? Number(tidy) / 1000 : tidy);
  }
  const [clockText, ...time] = clock.exec(tidy) ?? [];
  const local = /^\d{5}([.,]\d+)?$/.test(tidy)
    ? fromSpreadsheetDays(Number(tidy.replace(',', '.')))
    : readDay(clockText ? tidy.replace(clockText, ' ') : tidy, order) + readClock(time);
  const zone = time[5];
  const offset = zone ? offsetOf(zone) : 0;
  if (Number.isNaN(local) || offset === undefined) {
    return undefined;
  }
  return spell(zone || !wallClock ? local - offset : wallClock(local));
}

/** Seconds since 1970 as a timestamp. */
export function fromUnixTime(seconds: number | string | null | undefined): string | undefined {
  return seconds ? spell(Math.round(Number(seconds) * 1000)) : undefined;
}

function spell(time: number): string | undefined {
  return Math.abs(time) < 1e14 ? new Date(time).toISOString().replace('.000Z', 'Z') : undefined;
}

/** A cell that has lost its date format holds days since 30 December 1899. */
function fromSpreadsheetDays(days: number): number {
  return days > 25_569 && days < 73_051 ? Math.round((days - 25_569) * 86_400) * 1000 : NaN;
}

function readClock([hour = '0', minute = '0', second = '0', fraction = '', half]: (string | undefined)[]): number {
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const valid = Number(hour) < (half ? 13 : 24) && Number(minute) < 60 && Number(second) <= 60;
  const milliseconds = Number(fraction.padEnd(3, '0').slice(0, 3));
  return valid ? ((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000 + milliseconds : NaN;
}

function readDay(text: string, order: DateOrder | undefined): number {
  const words = text
    .toLowerCase()
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '')
    .replace(/^(\d{4})(\d\d)(\d\d) ?$/, '$1 $2 $3')
    .split(/[ ,./-]+/)
    .filter(Boolean);
  const named = words.findIndex((word) => word.length >= 3 && months.some((month) => month.startsWith(word)));
  const layout =
    named === 0 ? 'mdy' : /^\d{4}$/.test(words[0]) ? 'ymd' : named === 1 && order !== 'ymd' ? 'dmy' : order;
  if (named >= 0) {
    words[named] = String(months.findIndex((month) => month.startsWith(words[named])) + 1);
  }
  if (!layout || words.length !== 3 || !words.every((word) => /^\d+$/.test(word))) {
    return NaN;
  }
  const [year, month, day] = [...'ymd'].map((part) => Number(words[layout.indexOf(part)]));
  const time = Date.UTC(year < 70 ? year + 2000 : year < 200 ? year + 1900 : year, month - 1, day);
  return month >= 1 && month <= 12 && new Date(time).getUTCDate() === day ? time : NaN;
}
