import { execFile, type ExecFileOptions } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { UserError } from '@threadsense/messages';

const searchPath = (): string[] => (process.env.PATH ?? '').split(delimiter).filter((folder) => folder !== '');

/** The full path of a program, if it is installed. */
export function findProgram(name: string, folders = searchPath()): string | undefined {
  return folders.map((folder) => join(folder, name)).find((file) => existsSync(file));
}

/** A program of the PostgreSQL server's installation. Debian keeps those off the PATH. */
export function postgresProgram(name: string): string | undefined {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const initdb = findProgram('initdb', [...searchPath(), ...versions.map((version) => join(debian, version, 'bin'))]);
  return initdb && join(dirname(realpathSync(initdb)), name);
}

/** Runs a program to its end and gives its output. A failure carries the end of what it printed. */
export async function runProgram(file: string, words: string[], options: ExecFileOptions = {}): Promise<string> {
  try {
    return (await promisify(execFile)(file, words, { maxBuffer: 2 ** 30, ...options, encoding: 'utf8' })).stdout;
  } catch (error) {
    const { stdout = '', stderr = '', code } = error as { stdout?: string; stderr?: string; code?: unknown };
    throw new UserError(`${basename(file)} failed (${String(code)}):\n${`${stdout}${stderr}`.slice(-3000)}`);
  }
}
