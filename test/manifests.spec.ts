import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from './support/run-threadsense.js';

const manifestOf = (folder: string) => JSON.parse(readFileSync(join(workspaceRoot, folder, 'package.json'), 'utf8'));
const foldersIn = (parent: string) => readdirSync(join(workspaceRoot, parent)).map((name) => `${parent}/${name}`);
const root = manifestOf('.');

describe.each([...foldersIn('packages'), ...foldersIn('apps')])('%s', (folder) => {
  const { dependencies = {}, optionalDependencies = {} } = manifestOf(folder);

  // The program is one bundle, installed with the root's dependencies.
  it('has the same third-party versions as the root', () => {
    const thirdParty = Object.entries(dependencies).filter(([name]) => !name.startsWith('@threadsense/'));
    expect(root.dependencies).toMatchObject(Object.fromEntries(thirdParty));
  });

  // The workspace would hide a missing one, and the packed package would then fail to load.
  it('declares what its sources import', () => {
    const sources = readdirSync(join(workspaceRoot, folder, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.spec)\.ts$/.test(file))
      .map((file) => readFileSync(join(workspaceRoot, folder, 'src', file), 'utf8'));
    const imported = [
      ...sources.join('\n').matchAll(/(?:^(?:import|export|\}).* from |\bimport\()'((?:@[\w-]+\/)?[\w-][\w.-]*)[/']/gm),
    ];
    const declared = { ...dependencies, ...optionalDependencies };
    expect([...new Set(imported.map(([, name]) => name))].filter((name) => !(name in declared))).toEqual([]);
  });

  if (folder.startsWith('packages/')) {
    it('packs the files that it loads at run time', () => {
      const loaded = ['assets', 'generated'].filter((name) => existsSync(join(workspaceRoot, folder, name)));
      expect(manifestOf(folder).files).toEqual(expect.arrayContaining(loaded));
    });

    it('has a README', () => expect(existsSync(join(workspaceRoot, folder, 'README.md'))).toBe(true));
  }
});
