import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'rolldown';
import { workspaceFolders } from './workspace-folders.js';

/** Nearly every command loads these, and reading their hundreds of files would double its start-up time. */
const inlined = ['commander', 'gemoji', 'inversify', 'picomatch', 'quick-lru', 'zod', '@exodus/bytes'];

/**
 * Bundles the program, with the workspace's packages inlined, into `bin` of the target. Code finds its files at
 * `../assets` or `../generated`, and a `*.worker` or `*.entry` beside itself: paths that hold here and in a package alike.
 */
export async function bundleProgram(target: string): Promise<void> {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, object | undefined>;
  const entryPoints: Record<string, string> = { threadsense: 'apps/cli/src/main.ts' };
  rmSync(target, { recursive: true, force: true });
  for (const folder of workspaceFolders('packages', 'apps')) {
    for (const files of ['assets', 'generated'].filter((name) => existsSync(`${folder}/${name}`))) {
      cpSync(`${folder}/${files}`, `${target}/${files}`, { recursive: true });
    }
    for (const entry of readdirSync(`${folder}/src`).filter((name) => /\.(worker|entry)\.ts$/.test(name))) {
      entryPoints[basename(entry, '.ts')] = `${folder}/src/${entry}`;
    }
  }
  const installed = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }).filter(
    (name) => !inlined.includes(name),
  );
  // Rolldown splits by what a command uses, where esbuild would have it load the whole of each package that it touches.
  await build({
    input: entryPoints,
    platform: 'node',
    resolve: { conditionNames: ['@threadsense/source', 'node', 'import'] },
    transform: { target: 'node20' },
    // Unlike zod/mini, the whole of zod cannot be pruned.
    external: (id) => id === 'zod' || installed.some((name) => id === name || id.startsWith(`${name}/`)),
    output: {
      dir: `${target}/bin`,
      banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      comments: { legal: true, annotation: false, jsdoc: false },
    },
  });
  chmodSync(`${target}/bin/threadsense.js`, 0o755);
}
