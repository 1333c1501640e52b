import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { scratchFolder, workspaceRoot } from './support/run-threadsense.js';
import { sampleFile } from './support/sample.js';

// npm passes its own settings to a script, and they would point the installs here back at the checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$)/.test(name)));
const run = async (cwd: string, command: string, ...words: string[]) =>
  (await promisify(execFile)(command, words, { cwd, env, maxBuffer: 1 << 26 })).stdout;
const tsc = (cwd: string, file: string) =>
  run(
    cwd,
    'node',
    join(workspaceRoot, 'node_modules/typescript/bin/tsc'),
    file,
    '--strict',
    '--module',
    'nodenext',
    '--skipLibCheck',
  );

const folders: string[] = [];
const tarballs = scratchFolder();
const minutes = 60_000;
afterAll(() => [tarballs, ...folders].forEach((folder) => rmSync(folder, { recursive: true })));

async function projectWith(...specifiers: string[]) {
  const project = scratchFolder();
  folders.push(project);
  writeFileSync(join(project, 'package.json'), '{"name": "mine", "type": "module", "exports": "./index.js"}');
  // TensorFlow is optional, and its install step downloads from outside the registry.
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--omit=optional', ...specifiers);
  return project;
}

/** The tarballs of a library package and of those that it depends on. */
async function pack(name: string): Promise<string[]> {
  const vendor = join(tarballs, name);
  // Without its pre-script, which would build while other tests run.
  await run(workspaceRoot, 'npm', 'run', '--ignore-scripts', 'pack:library', '--', name, vendor);
  return readdirSync(vendor).map((file) => join(vendor, file));
}

describe('outside the checkout', () => {
  let installed: string;
  const threadsense = (...words: string[]) =>
    run(installed, join(installed, 'node_modules/.bin/threadsense'), ...words);

  beforeAll(async () => {
    const file =
      (await run(workspaceRoot, 'npm', 'pack', '--pack-destination', tarballs)).trim().split('\n').at(-1) ?? '';
    installed = await projectWith(join(tarballs, file));
  }, 5 * minutes);

  // TEST_NODES lists other Node.js programs to try, with commas between them.
  it.each([process.execPath, ...(process.env.TEST_NODES?.split(',') ?? [])])(
    'the packed program does its main job on %s',
    async (node) => {
      const db = scratchFolder();
      const summary = await run(
        installed,
        node,
        'node_modules/.bin/threadsense',
        'analyse',
        sampleFile,
        '--db',
        db,
        '--report',
        'report.html',
      );
      expect(summary).toContain('1,440 stored');
      expect(readFileSync(join(installed, 'report.html'), 'utf8')).toContain('<script');
    },
  );

  it(
    'a provider built against the packed API loads into the installed program',
    async () => {
      const project = await projectWith(...(await pack('provider-api')));
      const source = `import { definePlugin, defineProvider } from '@threadsense/provider-api';
      export default definePlugin({ providers: [defineProvider({
        id: 'joy', version: 1, requires: ['emotion'],
        metrics: [{ id: 'joy.count', unit: 'messages', aggregation: 'count', definition: 'Messages, whatever their emotions.' }],
        observe: ({ messages }) => messages.filter((each) => each.annotations.emotion.labels.length >= 0).map(({ time }) => ({ metric: 'joy.count', time })),
      })] });`;
      writeFileSync(join(project, 'undeclared.ts'), source.replace('annotations.emotion', 'annotations.content'));
      await expect(tsc(project, 'undeclared.ts')).rejects.toMatchObject({
        stdout: expect.stringContaining("Property 'content' does not exist"),
      });
      writeFileSync(join(project, 'index.ts'), source);
      await tsc(project, 'index.ts');
      await threadsense('analyse', sampleFile, '--plugin', project);
      expect(await threadsense('metrics', '--metric', 'joy.*')).toMatch(/joy.count +1,318/);
    },
    5 * minutes,
  );

  it(
    'a service classifies with one package, and gets no Kafka, database, container or TensorFlow with it',
    async () => {
      const project = await projectWith(...(await pack('sentiment')));
      const source = `import { classifySentiment } from '@threadsense/sentiment';
      const label: 'positive' | 'negative' | 'neutral' = classifySentiment('Great work, thank you so much!').label;
      console.log(label);`;
      writeFileSync(join(project, 'index.ts'), source);
      await tsc(project, 'index.ts');
      expect(await run(project, 'node', 'index.js')).toBe('positive\n');
      const heavy = /kafka|^pg|electric|typeorm|inversify|tensorflow|huggingface/;
      expect(readdirSync(join(project, 'node_modules')).filter((name) => heavy.test(name))).toEqual([]);
    },
    5 * minutes,
  );

  // It builds the last commit from nothing, which takes a minute or more.
  (process.env.CI ? it : it.skip)(
    'the program installs from a git URL',
    async () => {
      const project = await projectWith(`git+${pathToFileURL(workspaceRoot).href}`);
      expect(await run(project, 'node', 'node_modules/.bin/threadsense', 'analyse', sampleFile)).toContain(
        '1,440 stored',
      );
    },
    8 * minutes,
  );
});

describe('npm start', () => {
  // Without its pre-script, which would install while other tests run.
  const start = (cwd: string, ...words: string[]) =>
    run(cwd, 'npm', '--prefix', workspaceRoot, 'start', '--ignore-scripts', '--', ...words);

  it("analyses the sample, or the user's file apart from it, and ends with the report's path", async () => {
    const cwd = scratchFolder();
    expect(await start(cwd)).toMatch(/1,440 stored[^]*threadsense-report\.html\n$/);
    writeFileSync(join(cwd, 'mine.jsonl'), readFileSync(sampleFile, 'utf8').split('\n')[0]);
    expect(await start(cwd, 'mine.jsonl')).toMatch(/Read 1 message: 1 stored/);
  });
});
