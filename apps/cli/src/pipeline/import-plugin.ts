import { existsSync, readFileSync, statSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { ContainerModule } from '@threadsense/provider-api';
import { resolve } from 'import-meta-resolve';

register('./plugin-hooks.entry.js', import.meta.url);

interface Exports {
  readonly default?: Partial<ContainerModule> & Exports;
}

/** Imports a file, a package's folder, or a package by name as seen from the working folder. */
export async function importPlugin(nameOrPath: string): Promise<ContainerModule> {
  const url = locate(nameOrPath);
  const { default: exported } = (await import(url).catch((error: Error) => {
    throw withAdvice(error, url);
  })) as Exports;
  // Compiled to CommonJS, as tsc does in a new project, a default export lies one level deeper.
  const plugin = exported?.default ?? exported;
  if (typeof plugin?.load !== 'function') {
    throw new Error('it must end with: export default definePlugin({ providers: [yourProvider] })');
  }
  return plugin as ContainerModule;
}

function withAdvice(error: NodeJS.ErrnoException, url: string): Error {
  if (error.code === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.[cm]?ts$/.test(url)) {
    return new Error('this Node.js does not run TypeScript. Compile it, and name the JavaScript file');
  }
  // Node tells the place of a syntax error only when it ends the program.
  return error.name === 'SyntaxError'
    ? new Error(`${error.message}. "node ${fileURLToPath(url)}" shows the line`)
    : error;
}

function locate(nameOrPath: string): string {
  if (!existsSync(nameOrPath)) {
    if (/^[./]/.test(nameOrPath)) {
      throw new Error('no such file or folder');
    }
    return resolve(nameOrPath, pathToFileURL('package.json').href);
  }
  if (!statSync(nameOrPath).isDirectory()) {
    return pathToFileURL(nameOrPath).href;
  }
  const manifest = pathToFileURL(join(nameOrPath, 'package.json'));
  const { name, exports, main = 'index.js' } = JSON.parse(readFileSync(manifest, 'utf8')) as Record<string, string>;
  // A package that has "exports" can import itself by name.
  const entry = exports ? resolve(name, manifest.href) : new URL(main, manifest).href;
  if (!existsSync(new URL(entry))) {
    throw new Error(
      `its package.json leads to ${fileURLToPath(entry)}, which is not there. Build it, or name the file`,
    );
  }
  return entry;
}
