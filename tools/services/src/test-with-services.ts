import { startKafka } from './local-kafka.js';
import { startPostgres } from './local-postgres.js';
import { missing } from './missing.js';
import { runJest } from './run-jest.js';

const { TEST_KAFKA_BROKERS, TEST_DATABASE_URL, CI } = process.env;
const [forKafka, forPostgres] = [missing.forKafka(), missing.forPostgres()];
const needs: Record<string, string[]> = {
  'tests against a PostgreSQL server': TEST_DATABASE_URL ? [] : forPostgres,
  'tests against Kafka': [...(TEST_KAFKA_BROKERS ? [] : forKafka), ...missing.clients()],
  'tests of TLS, SASL and faults, which start servers of their own': [
    ...forKafka,
    ...forPostgres,
    ...missing.clients(),
  ],
};
const skipped = Object.entries(needs)
  .filter(([, lacking]) => lacking.length > 0)
  .map(([tests, lacking]) => `Skipped the ${tests}. To run them, install:\n  ${lacking.join('\n  ')}\n`)
  .join('');

if (skipped && /^(true|1)$/i.test(CI ?? '')) {
  console.error(`${skipped}Under CI=true no test may be skipped.`);
  process.exit(1);
}

const postgres = TEST_DATABASE_URL || forPostgres.length > 0 ? undefined : await startPostgres();
try {
  const kafka = TEST_KAFKA_BROKERS || forKafka.length > 0 ? undefined : await startKafka();
  process.exitCode = await runJest(process.argv.slice(2), {
    TEST_KAFKA_BROKERS: kafka?.brokers ?? TEST_KAFKA_BROKERS,
    TEST_DATABASE_URL: postgres?.url ?? TEST_DATABASE_URL,
  }).finally(() => kafka?.close());
} finally {
  await postgres?.close();
}
if (skipped) {
  console.error(`\n${skipped}TEST_KAFKA_BROKERS and TEST_DATABASE_URL can name servers that you already have.`);
}
