import { randomBytes } from 'node:crypto';
import { describe } from '@jest/globals';
import { missing } from '@threadsense/services';
import pg from 'pg';

/** Set by `npm test`, or by hand from what `npm run services` prints. */
export const brokers = process.env.TEST_KAFKA_BROKERS ?? '';
export const serverUrl = process.env.TEST_DATABASE_URL ?? '';

const describeIf = (possible: unknown) => (possible ? describe : describe.skip);
const hasClients = missing.clients().length === 0;

export const describeWithPostgres = describeIf(serverUrl);
export const describeWithServices = describeIf(serverUrl && brokers && hasClients);
/** For tests that restart or secure their servers, and so cannot share them. */
export const describeWithOwnServers = describeIf(
  hasClients && missing.forKafka().length + missing.forPostgres().length === 0,
);

/** A name for a topic, a group or a database that no other test uses. */
export function uniqueName(stem: string): string {
  return `${stem}_${randomBytes(6).toString('hex')}`;
}

/** Runs one statement on a connection of its own, and gives the rows. */
export async function queryOnce(url: string, sql: string, parameters?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, parameters).finally(() => client.end())).rows;
}

/** An empty database on the server. */
export async function freshDatabase(server = serverUrl) {
  const name = uniqueName('threadsense_test');
  await queryOnce(server, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(server), { pathname: name }).href;
  return { name, url, drop: () => queryOnce(server, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`) };
}
