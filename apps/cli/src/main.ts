import { createProgram } from './program.js';
import { reportFailure } from './terminal/exit-codes.js';
import { reportRepeatedRefusals } from './terminal/refusals.js';

// A reader such as `head` closes the pipe when it has enough; that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    reportFailure(error);
  }
  process.exit();
});

await createProgram().parseAsync().finally(reportRepeatedRefusals).catch(reportFailure);
