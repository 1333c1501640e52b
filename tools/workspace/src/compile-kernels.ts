import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { workspaceFolders } from './workspace-folders.js';

const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noAssert'];

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Compiles each package's `assembly/kernel.ts` to its `generated/PACKAGE-kernel.wasm`. */
export async function compileKernels(): Promise<void> {
  for (const folder of workspaceFolders('packages').filter((each) => existsSync(`${each}/assembly`))) {
    const sources = readdirSync(`${folder}/assembly`).map((name) => `${folder}/assembly/${name}`);
    const target = `${folder}/generated/${basename(folder)}-kernel.wasm`;
    // Loading the compiler takes seconds, so it is skipped while the kernel is current.
    if (changedAt(target) <= Math.max(...sources.map(changedAt))) {
      const { main } = await import('assemblyscript/asc');
      const { error } = await main([`${folder}/assembly/kernel.ts`, '-o', target, ...flags], {
        stderr: process.stderr,
      });
      if (error) {
        throw error;
      }
    }
  }
}
