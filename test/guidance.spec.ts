import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runThreadsense, scratchFolder } from './support/run-threadsense.js';
import { toJsonLines } from './support/sample.js';

const cwd = scratchFolder();
const run = (line: string, input?: string) => runThreadsense(line.split(' '), { cwd, input });
const messages = (project: string, suffix: string) =>
  Array.from({ length: 10 }, (_, number) => ({
    project,
    id: `${number}${suffix}`,
    thread: `${number}`,
    channel: 'issue',
    author: `user-${number}`,
    createdAt: '2024-05-01T10:00:00Z',
    body: 'How do I install it?',
  }));

describe("a maintainer's first steps", () => {
  it('are told that there is nothing to analyse yet', async () => {
    expect(await run('analyse')).toMatchObject({ code: 1, stderr: expect.stringContaining('name the files') });
    expect(existsSync(join(cwd, '.threadsense'))).toBe(false);
  });

  it('are warned of an export that lacks its comments or its issues', async () => {
    const input = toJsonLines([...messages('acme/issues', ''), ...messages('acme/comments', '/1')]);
    const { stdout, stderr } = await run('analyse -', input);
    expect(stderr).toContain('acme/issues: no thread has a response');
    expect(stderr).toContain('acme/comments: the opening message of 10 threads is missing');
    expect(stdout).toMatch(/Threads opened +10 +0\n[^]*median +- +-\n[^]*threadsense attention/);
  });

  it('learn whom to answer', async () => {
    expect((await run('attention --limit 1')).stdout).toContain('acme/issues, issue by user-0');
  });

  it('get a report without reading the export again', async () => {
    expect((await run('analyse --report later.html')).stdout).toMatch(/up to date[^]*acme\/issues[^]*later\.html\n$/);
  });

  it.each([
    ['attention --project issues', 1, 'The database has: acme/issues, acme/comments'],
    ['bots --project widget', 1, 'there is no project "widget"'],
    ['attention --kind unanswered', 0, 'The built-in reasons are: awaiting-reply'],
    ['metrics --metric response', 1, 'Did you mean "response*"?'],
    ['metrics --metric messages.bot', 0, 'No values'],
    ['import https://github.com/acme/widget.git', 1, 'write github:acme/widget\n'],
  ])('%s says what to do', async (line, code, advice) => {
    expect(await run(line)).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(advice) });
  });

  it('are told of --text when a sentence stands for a file', async () => {
    expect((await runThreadsense(['classify', 'thanks a lot'])).stderr).toContain('put --text before it');
  });
});
