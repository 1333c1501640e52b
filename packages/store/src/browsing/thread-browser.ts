import type { BodyFormat, Channel } from '@threadsense/messages';
import type { Concern, ThreadPlace } from '@threadsense/provider-api';
import type { Day, DaySpan } from '@threadsense/provider-api/runtime';
import { batch } from '../batch.js';
import { asDay, asTime, lookUp, type Sql } from '../sql.js';
import { threadKey, type ThreadKey } from '../tables/keys.js';
import type { ObservationRow } from '../tables/observations.js';
import { bounds } from '../tables/periods.js';

/** A thread as a list shows it. Times are milliseconds since 1970. */
export interface ThreadHead extends ThreadKey {
  readonly channel: Channel;
  /** Of the opener, if that has been seen. */
  readonly author: string | null;
  readonly title: string | null;
  /** The start of the first message, for a thread without a title. */
  readonly body: string | null;
  readonly format: BodyFormat;
  readonly url: string | null;
  readonly startedAt: number;
  readonly lastMessageAt: number;
  readonly closedAt: number | null;
  readonly messages: number;
  readonly concerns: Concern[] | null;
}

export interface ShownMessage {
  readonly id: string;
  readonly author: string;
  readonly bot: boolean;
  readonly role: string | null;
  readonly time: number;
  readonly url: string | null;
  readonly place: ThreadPlace;
  readonly channel: Channel;
  readonly format: BodyFormat;
  readonly title: string | null;
  readonly body: string | null;
  readonly severity: string | null;
  readonly account: Record<string, number | boolean | string> | null;
  readonly annotations: string;
}

export interface ObservationSearch extends Partial<DaySpan> {
  readonly project: string;
  readonly channel: Channel | 'all';
  /** From 1 (Monday) to 7. */
  readonly weekday?: number;
  /** A row's summary must hold a series key that starts with one of these. */
  readonly keyPrefixes: readonly string[];
  readonly limit: number;
}

interface LastDays {
  readonly withKey: Day | null;
  readonly withAny: Day | null;
}

const today = "(now() at time zone 'UTC')::date";
const inThreadOrder = 'order by id = thread desc, created_at, id';

/** What people look at. Every statement starts from an index, and none reads the messages of more than a page of threads. */
export class ThreadBrowser {
  constructor(private readonly sql: Sql) {}

  /** The last day with data, in one project or in any. A message from the future does not count while there is another. */
  async lastDay(project: string | undefined): Promise<Day | undefined> {
    const last = (condition: string): string =>
      `(select max(day) from threadsense.day_summaries where (project = $1 or $1 is null) and ${condition})`;
    const [{ day }] = await this.sql.query<{ day: Day | null }>(
      `select ${asDay(`coalesce(${last(`day <= ${today}`)}, ${last('true')})`)} as day`,
      [project ?? null],
    );
    return day ?? undefined;
  }

  /** For each project, the last day up to today that has a series key, and the last that has any. */
  async lastDaysWith(projects: readonly string[], key: string): Promise<Map<string, LastDays>> {
    const { select, parameters } = batch(projects, { project: ['text', (project) => project] }, 2);
    const last = (condition: string): string => `(
      select ${asDay('day')} from threadsense.day_summaries
      where project = wanted.project and day <= ${today} and ${condition} order by day desc limit 1
    )`;
    const rows = await this.sql.query<LastDays & { project: string }>(
      `select project, ${last('strpos(summary, $1) > 0')} as "withKey", ${last('true')} as "withAny"
       from (${select}) as wanted`,
      [`"${key}":`, ...parameters],
    );
    return new Map(rows.map((row) => [row.project, row]));
  }

  /** Leaves out those that are not stored. */
  heads(keys: readonly ThreadKey[]): Promise<ThreadHead[]> {
    const first = (condition: string): string =>
      `select case when id = threads.id then author end as author, title, body, format, url
       from threadsense.messages where project = threads.project and ${condition} limit 1`;
    const source = `(
      select threads.*, id as thread, first.* from threadsense.threads left join lateral (
        (${first('id = threads.id')}) union all (${first(`thread = threads.id ${inThreadOrder}`)}) limit 1
      ) as first on true
    ) as heads`;
    const selection = `project, thread, channel, author, left(title, 300) as title, left(body, 2000) as body, format, url,
      ${asTime('started_at')} as "startedAt", ${asTime('last_message_at')} as "lastMessageAt",
      ${asTime('closed_at')} as "closedAt", messages, concerns`;
    return lookUp(this.sql, source, selection, keys, threadKey);
  }

  /** A page of a thread, the opener first, with each text cut to `characters`. */
  messages(
    { project, thread }: ThreadKey,
    { offset, limit, characters }: { offset: number; limit: number; characters: number },
  ): Promise<ShownMessage[]> {
    return this.sql.query(
      `select id, author, role, ${asTime('created_at')} as time, url, place, channel, format, severity, account,
         annotations, left(title, $5) as title, left(body, $5) as body,
         coalesce((select bot from threadsense.authors where project = $1 and author = page.author), false) as bot
       from (
         select * from threadsense.messages where project = $1 and thread = $2 ${inThreadOrder} offset $3 limit $4
       ) as page ${inThreadOrder}`,
      [project, thread, offset, limit, characters],
    );
  }

  /** Newest first. The days' own summaries say which days to open, so a rare series costs little. */
  observations(search: ObservationSearch): Promise<Pick<ObservationRow, 'thread' | 'summary'>[]> {
    const { project, channel, first, last, weekday, keyPrefixes, limit } = search;
    const holdsKey = keyPrefixes.map((_, index) => `strpos(summary, $${index + 7}) > 0`).join(' or ') || 'false';
    return this.sql.query(
      `select found.* from (
         select day, channel from threadsense.day_summaries
         where project = $1 and $2 in (channel, 'all') and day between $3::text::date and $4::text::date
           and ($5::integer is null or date_part('isodow', day) = $5) and (${holdsKey})
         order by day desc, channel desc offset 0
       ) as days, lateral (
         select thread, summary from threadsense.observations
         where project = $1 and day = days.day and channel = days.channel and (${holdsKey}) order by thread desc offset 0
       ) as found limit $6`,
      [project, channel, ...bounds({ first, last }), weekday ?? null, limit, ...keyPrefixes.map((key) => `"${key}`)],
    );
  }
}
