import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runThreadsense, scratchFolder } from './support/run-threadsense.js';

const cwd = scratchFolder();
const provider = "{ id: 'mine', version: 1, metrics: [] }";
const start = "import { definePlugin } from '@threadsense/provider-api';";

function load(file: string, source?: string) {
  if (source !== undefined) {
    writeFileSync(join(cwd, file), source);
  }
  return runThreadsense(['providers', '--plugin', `./${file}`], { cwd });
}

it('loads a plugin that was compiled to CommonJS', async () => {
  const source = `Object.defineProperty(exports, '__esModule', { value: true });
    exports.default = { id: 1, load: ({ bind }) => void bind(Symbol.for('threadsense.provider')).toConstantValue(${provider}) };`;
  expect((await load('compiled.cjs', source)).stdout).toContain('mine, version 1');
});

it.each([
  ['absent.mjs', undefined, './absent.mjs: no such file or folder'],
  ['bare.mjs', `export default ${provider};`, 'export default definePlugin({ providers:'],
  ['singular.mjs', `${start} export default definePlugin({ provider: ${provider} });`, 'takes no "provider"'],
  ['unlisted.mjs', `${start} export default definePlugin({ providers: ${provider} });`, '"providers" as a list'],
  ['broken.mjs', 'export default {;', 'broken.mjs" shows the line'],
])('says what is wrong with %s', async (file, source, cause) => {
  expect(await load(file, source)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});

it('says that a package has not been built', async () => {
  mkdirSync(join(cwd, 'unbuilt'));
  writeFileSync(join(cwd, 'unbuilt/package.json'), '{"name": "unbuilt", "main": "dist/index.js"}');
  expect((await load('unbuilt')).stderr).toMatch(/index\.js, which is not there\. Build it/);
});

it('loads TypeScript where Node.js can, and otherwise says to compile it', async () => {
  const { stdout, stderr } = await load(
    'typed.mts',
    `${start} export default definePlugin({ providers: [${provider}] });`,
  );
  expect(process.features.typescript ? stdout : stderr).toMatch(/mine, version 1|Compile it/);
});
