import { parseArgs } from 'node:util';
import { describeError, UserError } from '@threadsense/messages';
import { startKafka } from './local-kafka.js';
import { startPostgres } from './local-postgres.js';
import { missing } from './missing.js';

const usage = 'Usage: npm run services -- [--kafka-port N] [--postgres-port N] [--only kafka|postgres]';
const started: { close(): Promise<void> }[] = [];

function portOf(text: string | undefined): number | undefined {
  if (text !== undefined && !(/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65_535)) {
    throw new UserError(`"${text}" is not a port\n${usage}`);
  }
  return text === undefined ? undefined : Number(text);
}

async function startServices(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { 'kafka-port': text, 'postgres-port': text, only: text } });
  const [kafka, postgres] = ['kafka', 'postgres'].map((name) => (values.only ?? name) === name);
  if (!kafka && !postgres) {
    throw new UserError(usage);
  }
  const lacking = [...(kafka ? missing.forKafka() : []), ...(postgres ? missing.forPostgres() : [])];
  if (lacking.length > 0) {
    throw new UserError(`Install first:\n  ${lacking.join('\n  ')}`);
  }
  if (postgres) {
    const server = await startPostgres({ port: portOf(values['postgres-port']) });
    started.push(server);
    console.log(`export THREADSENSE_DB=${server.url} TEST_DATABASE_URL=${server.url}`);
  }
  if (kafka) {
    const server = await startKafka({ port: portOf(values['kafka-port']) });
    started.push(server);
    console.log(`export THREADSENSE_BROKERS=${server.brokers} TEST_KAFKA_BROKERS=${server.brokers}`);
  }
}

const interrupted = new Promise((resolve) => {
  ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, resolve));
});
try {
  await startServices();
  console.error('Ready. Paste the lines above into another terminal. Ctrl-C stops the servers and deletes their data.');
  await interrupted;
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
} finally {
  await Promise.all(started.map((server) => server.close()));
}
