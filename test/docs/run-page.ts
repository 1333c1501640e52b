import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { Store } from '@threadsense/store';
import { program, workspaceRoot } from '../support/run-threadsense.js';
import { codeBlocks, type CodeBlock } from './code-blocks.js';
import { serveGitHub, writeGh } from './github-stand-in.js';

const runners: Record<string, string[]> = {
  sh: ['bash', '-e', '-o', 'pipefail'],
  js: ['node'],
  ts: ['tsx', '--tsconfig', join(workspaceRoot, 'tsconfig.base.json')],
};

// docs/contributing.md says what the marks on a fence mean.
export const isRun = ({ language, marks }: CodeBlock) =>
  (language in runners || language === 'sql') && ['file', 'not-run', 'tested-by'].every((mark) => !(mark in marks));

/** Runs a page's blocks in order, in one folder. It lies inside the checkout, so that imports find the built packages. */
export async function runPage(page: string, more: Record<string, string> = {}) {
  const cwd = makeFolder();
  const gitHub = await serveGitHub();
  // The caller's own settings would send the samples to the caller's database, with the caller's token.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(THREADSENSE|GH|GITHUB)_/.test(name));
  const PATH = [join(cwd, '.bin'), join(workspaceRoot, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const env = { ...Object.fromEntries(inherited), ...more, PATH, GITHUB_API_URL: gitHub.url };
  const groups: number[] = [];
  try {
    for (const [index, block] of codeBlocks(page).entries()) {
      const { language, marks, code } = block;
      if (marks.file) {
        mkdirSync(dirname(join(cwd, marks.file)), { recursive: true });
        writeFileSync(join(cwd, marks.file), code);
      } else if (isRun(block) && language === 'sql') {
        const store = await Store.open(more.DATABASE_URL ?? join(cwd, '.threadsense'), { create: false });
        await store.query(code).finally(() => store.close());
      } else if (isRun(block)) {
        const [script, log] = [join(cwd, `block-${index}.${language}`), join(cwd, `block-${index}.log`)];
        writeFileSync(script, code);
        const [runner, ...words] = runners[language];
        const output = openSync(log, 'w');
        const child = spawn(runner, [...words, script], {
          cwd,
          env,
          detached: true,
          timeout: 90_000,
          stdio: ['ignore', output, output],
        });
        groups.push(child.pid ?? NaN);
        const [status] = await once(child, 'exit');
        expect(status === 0 ? '' : `${code}\n${readFileSync(log, 'utf8').slice(-2000)}`).toBe('');
      }
    }
  } finally {
    gitHub.close();
    groups.forEach(endGroup);
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  }
}

function makeFolder() {
  mkdirSync(join(workspaceRoot, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(workspaceRoot, '.cache/docs-'));
  symlinkSync(join(workspaceRoot, 'samples'), join(folder, 'samples'));
  cpSync(join(workspaceRoot, 'test/docs/exports'), folder, { recursive: true });
  mkdirSync(join(folder, '.bin'));
  symlinkSync(program, join(folder, '.bin/threadsense'));
  writeGh(join(folder, '.bin'));
  return folder;
}

/** Ends whatever a block left running in the background. */
function endGroup(leader: number) {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch (error) {
    expect((error as NodeJS.ErrnoException).code).toBe('ESRCH');
  }
}
