import { Outbox } from './delivery/outbox.js';
import { locks } from './locks.js';
import type { Sql } from './sql.js';
import { AuthorTable } from './tables/authors.js';
import { CursorTable } from './tables/cursors.js';
import { MessageTable } from './tables/messages.js';
import { ObservationTable } from './tables/observations.js';
import { ParticipationTable } from './tables/participations.js';
import { PeriodTable } from './tables/periods.js';
import { PipelineTable } from './tables/pipelines.js';
import { ThreadQueue } from './tables/thread-queue.js';
import { ThreadTable } from './tables/threads.js';

/** The tables, through a pool or a transaction. */
export class Database implements Sql {
  readonly messages = new MessageTable(this);
  readonly queue = new ThreadQueue(this);
  readonly threads = new ThreadTable(this);
  readonly participations = new ParticipationTable(this);
  readonly authors = new AuthorTable(this);
  readonly observations = new ObservationTable(this);
  readonly periods = new PeriodTable(this);
  readonly pipelines = new PipelineTable(this);
  readonly cursors = new CursorTable(this);
  readonly outbox = new Outbox(this);

  constructor(readonly query: Sql['query']) {}

  /** Waits for a lock, and holds it until the transaction ends. */
  async lock(name: keyof typeof locks, mode: 'exclusive' | 'shared' = 'exclusive'): Promise<void> {
    await this.query(`select pg_advisory_xact_lock${mode === 'shared' ? '_shared' : ''}($1)`, [locks[name]]);
  }

  /** As `lock`, but gives false at once when another transaction has it. */
  async tryLock(name: keyof typeof locks): Promise<boolean> {
    const [{ taken }] = await this.query<{ taken: boolean }>('select pg_try_advisory_xact_lock($1) as taken', [
      locks[name],
    ]);
    return taken;
  }
}
