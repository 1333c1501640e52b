import type { ImportBatch } from '@threadsense/provider-api';
import { listFiles } from './files/list-files.js';
import { nameOfInputs } from './files/name-of-inputs.js';
import type { ReadOptions } from './read-options.js';
import { toBatches } from './run/batches.js';
import { ImportRun } from './run/import-run.js';
import { readFiles } from './run/read-files.js';
import { Validator } from './run/validator.js';
import { withPauses } from './run/with-pauses.js';
import { holdBack } from './scratch/hold-back.js';

/**
 * Reads files, folders and `-` (standard input) in any supported format, and then `github:OWNER/REPO`,
 * in batches of validated records.
 * A damaged record becomes a refusal, and the rest are still read.
 * @throws UserError if an input does not exist, or nothing in the inputs is of a known format.
 */
export async function* readMessages(inputs: readonly string[], options: ReadOptions = {}): AsyncGenerator<ImportBatch> {
  const repositories = inputs.filter((input) => input.startsWith('github:'));
  const paths = inputs.filter((input) => !input.startsWith('github:'));
  const run = new ImportRun(options, nameOfInputs(paths));
  const validator = new Validator(run);
  try {
    if (paths.length > 0) {
      const entries = holdBack(readFiles(listFiles(paths, run), run));
      yield* toBatches(paths.includes('-') ? withPauses(entries) : entries, validator);
    }
    for (const repository of repositories) {
      const { readGitHub } = await import('./live/read-github.js');
      yield* readGitHub(repository, run, validator);
    }
  } finally {
    run.close();
  }
  run.reportSkipped();
}
