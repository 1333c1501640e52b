import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@threadsense/messages';
import type { ImportContext } from '@threadsense/provider-api';

/** A file to read. One that was only found in a folder may well be no conversation. */
export interface ListedFile {
  readonly path: string;
  readonly named: boolean;
}

const naturalOrder = (left: string, right: string): number => left.localeCompare(right, 'en', { numeric: true });

/** Lists the files of all inputs before any is read, so that a mistyped name stops the run at once. */
export function listFiles(inputs: readonly string[], context: Pick<ImportContext, 'skip'>): ListedFile[] {
  const files: ListedFile[] = [];
  // Links may lead back to a folder that is being walked.
  const walked = new Set<string>();
  function walk(folder: string): void {
    if (walked.size === walked.add(realpathSync(folder)).size) {
      return;
    }
    for (const name of readdirSync(folder).sort(naturalOrder)) {
      const path = join(folder, name);
      const status = statSync(path, { throwIfNoEntry: false });
      if (name.startsWith('.') && !isMaildir(path)) {
        context.skip('hidden files and folders');
      } else if (name === 'tmp' && isMaildir(folder)) {
        readdirSync(path).forEach(() => context.skip('mail that is still being delivered'));
      } else if (status?.isDirectory()) {
        walk(path);
      } else if (status?.isFile()) {
        files.push({ path, named: false });
      } else {
        context.skip('broken links and special files');
      }
    }
  }
  for (const input of inputs) {
    const status = input === '-' ? undefined : statSync(input, { throwIfNoEntry: false });
    if (status?.isDirectory()) {
      walk(input);
    } else if (status || input === '-') {
      files.push({ path: input, named: true });
    } else {
      throw new UserError(`${input}: no such file or folder`);
    }
  }
  return files;
}

function isMaildir(folder: string): boolean {
  return existsSync(join(folder, 'cur')) && existsSync(join(folder, 'new'));
}
