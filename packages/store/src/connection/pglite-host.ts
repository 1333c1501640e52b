import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { emptyDatabase } from '../files.js';
import { joinBytes } from './port-socket.js';

/** Nothing replicates this database, and a log file that was kept for reuse would keep erased text with it. */
const settings = ['wal_level=minimal', 'max_wal_senders=0', 'wal_recycle=off', 'wal_init_zero=off', 'work_mem=32MB'];

/** "Authenticated" and "ready for a query". PGlite's one session is open already. */
const welcome = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');

/**
 * Runs PGlite on a data folder, or in memory, and answers PostgreSQL's protocol on a port until that is closed.
 * Each message on the port must hold whole messages of the protocol.
 */
export async function hostPglite(port: MessagePort, dataFolder: string | undefined): Promise<void> {
  const database = await (dataFolder ? startIn(dataFolder) : start(undefined, true));
  const closed = once(port, 'close');
  port.on('message', (request: Uint8Array) => {
    const parts: Uint8Array[] = [];
    // Only the start-up message lacks a letter for its type.
    if (request[0] === 0) {
      parts.push(welcome);
    } else {
      // The request has run by the time this returns. Its promise is for a file system that needs flushing.
      void database.execProtocolRawStream(request, { syncToFs: false, onRawData: (part) => parts.push(part.slice()) });
    }
    const answer = joinBytes(parts);
    port.postMessage(answer, [answer.buffer]);
  });
  await closed;
  await database.close();
}

/** A mark stands while a new database is unpacked, so that one which was cut short is made again. */
async function startIn(data: string): Promise<PGlite> {
  const mark = join(data, '..', 'unfinished');
  const isNew = existsSync(mark) || readdirSync(data).length === 0;
  if (isNew) {
    writeFileSync(mark, '');
    readdirSync(data).forEach((name) => rmSync(join(data, name), { recursive: true }));
  }
  const database = await start(data, isNew);
  rmSync(mark, { force: true });
  return database;
}

function start(dataDir: string | undefined, isNew: boolean): Promise<PGlite> {
  return PGlite.create({
    dataDir,
    loadDataDir: isNew ? new Blob([readFileSync(emptyDatabase)], { type: 'application/x-gzip' }) : undefined,
    startParams: [...PGlite.defaultStartParams, ...settings.flatMap((setting) => ['-c', setting])],
  });
}
