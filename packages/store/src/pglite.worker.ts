import { workerData, type MessagePort } from 'node:worker_threads';
import { hostPglite } from './connection/pglite-host.js';

const { port, dataFolder } = workerData as { port: MessagePort; dataFolder: string | undefined };

await hostPglite(port, dataFolder);
