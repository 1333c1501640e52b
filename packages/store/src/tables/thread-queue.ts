import { batch } from '../batch.js';
import { remove, type Sql } from '../sql.js';
import { authorKey, threadKey, type AuthorKey, type ThreadKey } from './keys.js';

const table = 'threadsense.thread_queue';

/** Long steps are cheaper, but new activity must not wait long for a step of backfill. */
const mostToTake = { fresh: 16_000, backfill: 500 };

/** Threads whose observations are out of date. Writers only append, so they never wait for the updater. */
export class ThreadQueue {
  constructor(private readonly sql: Sql) {}

  /** Removes and gives the threads that have waited longest, of new activity and of backfill. Read them only afterwards. */
  async take(): Promise<ThreadKey[]> {
    const oldest = (condition: string, most: number): string =>
      `(select * from ${table} where ${condition} order by backfill, id limit ${most})`;
    const threads = await this.sql.query<ThreadKey>(
      `select project, thread
       from (${oldest('not backfill', mostToTake.fresh)} union all ${oldest('backfill', mostToTake.backfill)}) as taken
       group by project, thread order by min(id)`,
    );
    await remove(this.sql, table, threads, threadKey);
    return threads;
  }

  async add(threads: readonly ThreadKey[]): Promise<void> {
    if (threads.length > 0) {
      const { select, parameters } = batch(threads, threadKey);
      await this.sql.query(`insert into ${table} (project, thread) ${select}`, parameters);
    }
  }

  /** Queues every thread that these authors wrote in. */
  async addThreadsOf(authors: readonly AuthorKey[]): Promise<void> {
    if (authors.length > 0) {
      const { select, parameters } = batch(authors, authorKey);
      await this.sql.query(
        `insert into ${table} (project, thread, backfill)
         select distinct project, thread, true from threadsense.participations where (project, author) in (${select})`,
        parameters,
      );
    }
  }

  async addAll(): Promise<void> {
    await this.sql.query(
      `insert into ${table} (project, thread, backfill)
       select project, id, true from threadsense.threads order by started_at`,
    );
  }

  /** How many entries wait. A thread can have several. */
  async size(): Promise<number> {
    return (await this.sql.query<{ size: number }>(`select count(*)::integer as size from ${table}`))[0].size;
  }

  /** Whether any thread or day waits for the updater. */
  async hasWork(): Promise<boolean> {
    const statement = `select exists (select from ${table}) or exists (select from threadsense.dirty_days) as waiting`;
    return (await this.sql.query<{ waiting: boolean }>(statement))[0].waiting;
  }
}
