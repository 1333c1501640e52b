import pg from 'pg';
import { DataSource } from 'typeorm';
import { migrate, migrations } from '../migrations/migrate.js';
import type { Connection } from './connection.js';

const nothing = (): void => undefined;

/** TypeORM's own logger writes to standard output, which is for results. */
const silent = {
  log: nothing,
  logQuery: nothing,
  logQueryError: nothing,
  logQuerySlow: nothing,
  logSchemaBuild: nothing,
  logMigration: nothing,
};

/** Connects, and brings the schema up to date. */
export async function openDataSource({ options }: Connection, create: boolean): Promise<DataSource> {
  const source = new DataSource({
    ...options,
    type: 'postgres',
    driver: pg,
    schema: 'threadsense',
    migrations,
    logger: silent,
    // An idle connection that breaks is dropped from the pool; the next statement reports the outage.
    poolErrorHandler: nothing,
    // A statement is sent without waiting for the answers to earlier ones.
    extra: { ...(options.extra as object), pipeline: true },
  });
  await source.initialize();
  await migrate(source, create).catch(async (error: unknown) => {
    await source.destroy();
    throw error;
  });
  return source;
}
