import { missing } from './missing.js';
import { runProgram } from './programs.js';
import { runJest } from './run-jest.js';

const lacking = [...missing.forKafka(), ...missing.forPostgres(), ...missing.clients()];
if (lacking.length > 0) {
  console.error(`The fault test starts servers of its own. Install first:\n  ${lacking.join('\n  ')}`);
  process.exit(1);
}
if (!process.env.TEST_PROGRAM) {
  await runProgram('npm', ['run', '--silent', 'build']);
}
process.exitCode = await runJest(['--runInBand', 'test/service/faults.spec.ts'], { TEST_FAULTS: 'long' });
