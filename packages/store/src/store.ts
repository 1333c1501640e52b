import { describeError, isUserError, UserError } from '@threadsense/messages';
import type { PoolClient } from 'pg';
import type { DataSource } from 'typeorm';
import type { Connection } from './connection/connection.js';
import { Database } from './database.js';
import type { Sql } from './sql.js';
import { Transaction } from './transaction.js';

export interface OpenStoreOptions {
  /** Whether to make the database when there is none; true by default. */
  readonly create?: boolean;
  /** Runs an embedded database in a worker thread, so that it works while the caller computes. */
  readonly ownThread?: boolean;
}

const checkpointInterval = 20_000;

/** Threadsense's data. The same SQL serves a PostgreSQL server and PGlite. */
export class Store extends Database {
  private checkpointAt = performance.now();

  private constructor(
    private readonly source: DataSource,
    private readonly connection: Connection,
    readonly embedded: boolean,
  ) {
    super((statement, parameters) => withConnection(source, (sql) => sql.query(statement, parameters)));
  }

  /** @param location a `postgres://` URL, a folder for the embedded database, or `memory://`. */
  static async open(location: string, { create = true, ownThread = false }: OpenStoreOptions = {}): Promise<Store> {
    const embedded = !/^postgres(ql)?:\/\//i.test(location);
    if (embedded && location !== 'memory://' && /:\/|password=/.test(location.slice(2))) {
      throw new UserError('the database must be a folder or a URL that starts with postgres://');
    }
    const connection = embedded
      ? (await import('./connection/embedded.js')).connectEmbedded(location, create, ownThread)
      : (await import('./connection/server.js')).connectServer(location);
    try {
      // Loaded only now, so that commands without a database do not wait for TypeORM.
      const { openDataSource } = await import('./connection/data-source.js');
      return new Store(await openDataSource(connection, create), connection, embedded);
    } catch (error) {
      await connection.release?.();
      throw isUserError(error)
        ? error
        : new UserError(`cannot open the database: ${describeError(error)}`, { cause: error });
    }
  }

  /** Inside, use only the given database: the embedded store has one connection, and would wait for ever. */
  transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return withConnection(this.source, async (sql) => {
      const result = await Transaction.run(sql, work);
      // PGlite makes no checkpoint by itself, and its log would grow with the whole run.
      if (this.embedded && performance.now() - this.checkpointAt > checkpointInterval) {
        this.checkpointAt = performance.now();
        await sql.query('checkpoint');
      }
      return result;
    });
  }

  /**
   * Frees the space of replaced rows, which a server does by itself and PGlite does not.
   * @param erased whether to rewrite the files too, so that erased names and text leave the disk.
   */
  async tidy(erased = false): Promise<void> {
    if (this.embedded && erased) {
      await this.query('vacuum full');
      await this.query('select pg_switch_wal()');
      await this.query('checkpoint');
    } else if (this.embedded) {
      await this.query(`vacuum ${oftenRewritten.map((table) => `threadsense.${table}`).join(', ')}`);
    }
  }

  async close(): Promise<void> {
    await this.source.destroy().finally(this.connection.release);
  }
}

const oftenRewritten = ['thread_queue', 'dirty_days', 'authors', 'observations', 'day_summaries', 'period_values'];

/** It asks the driver itself: TypeORM's errors carry the parameters, and so message text, into any log. */
async function withConnection<Result>(source: DataSource, work: (sql: Sql) => Promise<Result>): Promise<Result> {
  const runner = source.createQueryRunner();
  try {
    const client = (await runner.connect()) as PoolClient;
    // Several statements in one text give a list of results, whose rows nobody reads.
    const query: Sql['query'] = async (text, values) => (await client.query(text, values?.slice())).rows ?? [];
    return await work({ query });
  } finally {
    await runner.release();
  }
}
