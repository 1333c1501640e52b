import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleProgram } from './bundle-program.js';
import { compileKernels } from './compile-kernels.js';
import { workspaceFolders } from './workspace-folders.js';

// Builds the program and the library packages. Given a folder, it builds only the program, into that folder.
const [folder] = process.argv.slice(2);
const stamp = 'dist/.built';

if (folder || isOutOfDate()) {
  await compileKernels();
  for (const generator of workspaceFolders('packages', 'apps', 'tools')
    .map((each) => `${each}/generate.ts`)
    .filter(existsSync)) {
    await import(pathToFileURL(resolve(generator)).href);
  }
  await bundleProgram(folder ?? 'dist');
  if (!folder) {
    (await import('./compile-packages.js')).compilePackages();
    writeFileSync(stamp, '');
  }
}

/** `npm start` and `npm test` build each time, which should cost nothing when nothing has changed. */
function isOutOfDate(): boolean {
  const builtAt = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const hasChanged = (path: string): boolean =>
    statSync(path).isDirectory()
      ? readdirSync(path).some((name) => !['dist', 'node_modules'].includes(name) && hasChanged(`${path}/${name}`))
      : statSync(path).mtimeMs > builtAt;
  const lacksOutput = workspaceFolders('packages').some((each) => !existsSync(`${each}/dist`));
  return lacksOutput || ['package.json', 'tsconfig.base.json', 'packages', 'apps', 'tools'].some(hasChanged);
}
