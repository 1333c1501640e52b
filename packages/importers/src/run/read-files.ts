import { describeError, isUserError, UserError } from '@threadsense/messages';
import type { ImportEntry } from '@threadsense/provider-api';
import { builtInImporters } from '../built-in-importers.js';
import type { ListedFile } from '../files/list-files.js';
import { openFile } from '../files/open-file.js';
import { looksLikeJson, readJson } from '../json/read-json.js';
import type { ImportRun } from './import-run.js';
import { describeContent, UnknownFormat } from './unknown-format.js';

/** Reads each file with the importer that recognises it. One bad file does not stop the others. */
export async function* readFiles(files: readonly ListedFile[], run: ImportRun): AsyncGenerator<readonly ImportEntry[]> {
  const supported = `Supported formats: ${run.importers.map(({ name }) => name).join('; ')}.`;
  let unknownFiles = 0;
  for (const { path, named } of files) {
    const place = path === '-' ? 'standard input' : path;
    let started = false;
    try {
      for await (const entries of readFile(path, run)) {
        started ||= entries.length > 0;
        yield entries;
      }
    } catch (error) {
      const unknown = error instanceof UnknownFormat;
      const cause = unknown ? `unknown format: found ${error.message}. ${supported}` : describeFailure(error);
      unknownFiles += Number(unknown);
      if (unknown && !named) {
        run.notice(`${place}: passed over, as it is no known export: found ${error.message}`);
      } else if (files.length === 1 && !started) {
        throw new UserError(`${place}: ${cause}`);
      } else {
        yield [{ place, cause }];
      }
    }
  }
  if (unknownFiles === files.length) {
    throw new UserError(`The input holds no file of a known format. ${supported}`);
  }
}

async function* readFile(path: string, run: ImportRun): AsyncGenerator<readonly ImportEntry[]> {
  const file = await openFile(path, run.options.encoding);
  run.path = path === '-' ? undefined : path;
  try {
    const isJson = looksLikeJson(file.head);
    // Only an added importer may claim a file that looks like JSON.
    const importer = run.importers
      .filter((candidate) => 'read' in candidate)
      .find(
        (candidate) => !(isJson && builtInImporters.includes(candidate)) && candidate.recognises(file, run.options),
      );
    if (importer) {
      yield* importer.read(file, run);
    } else if (isJson) {
      yield* readJson(file, run);
    } else if (file.head.trim() === '' && file.head.length < 16_384) {
      run.notice(`${file.name}: the file is empty`);
    } else {
      throw new UnknownFormat(describeContent(file.head));
    }
  } finally {
    await file.close();
  }
}

/** A fault of the program or of a plugin is thrown again, with its stack. */
function describeFailure(error: unknown): string {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code?.startsWith('Z_')) {
    return `the gzip data is damaged or cut short (${describeError(error)}), so the rest of the file was not read`;
  }
  if (isUserError(error) || syscall) {
    return describeError(error);
  }
  throw error;
}
