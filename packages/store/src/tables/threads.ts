import { storableText, type Channel } from '@threadsense/messages';
import type { Concern, Thread } from '@threadsense/provider-api';
import type { Columns } from '../batch.js';
import { matching, remove, upsert, type Sql } from '../sql.js';
import { threadKey, type ThreadKey } from './keys.js';

/** The id of a provider that gave nothing for a thread, or `*` for all of them, and why. */
export interface Failure {
  readonly source: string;
  readonly cause: string;
}

export interface ThreadRow extends ThreadKey {
  readonly channel: Channel;
  readonly openedBy: Thread['openedBy'];
  readonly startedAt: number;
  readonly lastMessageAt: number;
  readonly closedAt: number | undefined;
  readonly messages: number;
  readonly concerns: readonly Concern[];
  readonly failures: readonly Failure[];
}

/** How many threads a source failed on, with one of them as an example. */
export interface FailureCount extends Failure, ThreadKey {
  readonly threads: number;
}

const table = 'threadsense.threads';
const key: Columns<ThreadKey> = { project: ['text', (row) => row.project], id: ['text', (row) => row.thread] };

// PostgreSQL's JSON functions refuse the escapes for NUL and for half a surrogate pair.
const listOrNull = (list: readonly object[]): string | null =>
  list.length > 0
    ? JSON.stringify(list, (_, value: unknown) => (typeof value === 'string' ? storableText(value) : value))
    : null;

export class ThreadTable {
  constructor(private readonly sql: Sql) {}

  write(rows: readonly ThreadRow[], generation: number): Promise<void> {
    return upsert<ThreadRow>(this.sql, table, ['project', 'id'], rows, {
      ...key,
      channel: ['text', (row) => row.channel],
      opened_by: ['text', (row) => row.openedBy],
      started_at: ['time', (row) => row.startedAt],
      last_message_at: ['time', (row) => row.lastMessageAt],
      closed_at: ['time', (row) => row.closedAt],
      messages: ['integer', (row) => row.messages],
      generation: ['integer', () => generation],
      urgency: ['float8', ({ concerns }) => concerns.reduce((sum, { weight }) => sum + weight, 0)],
      concerns: ['json', (row) => listOrNull(row.concerns)],
      failures: ['json', (row) => listOrNull(row.failures)],
    });
  }

  /** Lists threads that are not in the table, and that no provider has seen. */
  async addUnobserved(keys: readonly ThreadKey[], failure: Failure, generation: number): Promise<void> {
    if (keys.length > 0) {
      const extent = `project, thread, min(channel), 'unknown', min(created_at), max(created_at), count(*)`;
      const [found, parameters] = matching('threadsense.messages', extent, keys, threadKey, 'group by project, thread');
      await this.sql.query(
        `insert into ${table}
           (project, id, channel, opened_by, started_at, last_message_at, messages, urgency, failures, generation)
         select *, 0, $3::json, $4::integer from (${found}) as extents`,
        [...parameters, listOrNull([failure]), generation],
      );
    }
  }

  remove(keys: readonly ThreadKey[]): Promise<void> {
    return remove(this.sql, table, keys, key);
  }

  failures(): Promise<FailureCount[]> {
    return this.sql.query(
      `select distinct on (source) source, cause, project, id as thread,
         (count(*) over (partition by source))::integer as threads
       from ${table}, json_to_recordset(failures) as failure(source text, cause text)
       where failures is not null order by source, project, id`,
    );
  }
}
