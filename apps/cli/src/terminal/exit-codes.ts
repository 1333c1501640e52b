import { describeError, isUserError } from '@threadsense/messages';
import { CommanderError } from 'commander';
import { warn } from './output.js';

export const exitCodes = { failed: 1, usage: 2, partlyRefused: 3, incomplete: 4 } as const;

export const exitCodeHelp = `
Every option can also come from a THREADSENSE_* variable or from threadsense.config.json.

Exit codes: 0 done, 1 failed, 2 wrong usage, 3 done but some input was refused,
4 done but some metrics are incomplete.`;

/** Says why the command failed and sets the exit code. Only a fault of the program gets a stack trace. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : exitCodes.usage;
    return;
  }
  `threadsense: ${explain(error)}`.split('\n').forEach((line) => warn(line));
  process.exitCode = exitCodes.failed;
}

function explain(error: unknown): string {
  const { code, path, syscall, stack } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'ENOENT' && path !== undefined) {
    return `${path}: no such file or folder`;
  }
  return isUserError(error) || syscall !== undefined ? describeError(error) : (stack ?? describeError(error));
}
