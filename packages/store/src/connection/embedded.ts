import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { UserError } from '@threadsense/messages';
import { pgliteWorker } from '../files.js';
import type { Connection } from './connection.js';
import { lockFolder } from './folder-lock.js';
import { PortSocket } from './port-socket.js';

const dataFolderName = 'postgres';

/** Starts PostgreSQL inside this process, in a folder or, for `memory://`, in memory. */
export function connectEmbedded(folder: string, create: boolean, ownThread: boolean): Connection {
  const unlock = folder === 'memory://' ? undefined : claimFolder(folder, create);
  const { port1: port, port2: hostPort } = new MessageChannel();
  const hosting = (ownThread ? hostInWorker : hostHere)(hostPort, unlock && resolve(folder, dataFolderName));
  const socket = new PortSocket(port);
  // A failure to start reaches the caller as the connection's error.
  const ended = hosting.catch((error: Error) => void socket.destroy(error));
  socket.on('error', () => undefined);
  return {
    // PGlite has one session, so borrowers take turns at one connection that is never dropped.
    options: { poolSize: 1, ssl: false, extra: { stream: () => socket, idleTimeoutMillis: 0 } },
    async release() {
      port.close();
      await ended;
      unlock?.();
    },
  };
}

async function hostHere(port: MessagePort, dataFolder: string | undefined): Promise<void> {
  await (await import('./pglite-host.js')).hostPglite(port, dataFolder);
}

async function hostInWorker(port: MessagePort, dataFolder: string | undefined): Promise<void> {
  await once(new Worker(pgliteWorker, { workerData: { port, dataFolder }, transferList: [port] }), 'exit');
}

function claimFolder(folder: string, create: boolean): () => void {
  if (!existsSync(join(folder, dataFolderName))) {
    if (!create) {
      throw new UserError(`there is no database in ${folder}. Run "threadsense analyse" first, or name one with --db`);
    }
    if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith('.'))) {
      throw new UserError(`${folder} holds other files. Give --db a new or empty folder`);
    }
    // The database holds message text, so it is for its owner alone.
    mkdirSync(join(folder, dataFolderName), { recursive: true, mode: 0o700 });
  }
  return lockFolder(folder);
}
