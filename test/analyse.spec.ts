import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import {
  parseJsonLines,
  runThreadsense,
  scratchFolder,
  startThreadsense,
  workspaceRoot,
} from './support/run-threadsense.js';
import { sampleFile, sampleMessages, toJsonLines } from './support/sample.js';

const cwd = scratchFolder();
const run = (line: string, more = {}) => runThreadsense(line.split(' '), { cwd, ...more });
const daily = async () => (await run('metrics --period day --format jsonl')).stdout;
const total = async (metric: string) =>
  parseJsonLines((await run(`metrics --metric ${metric} --format jsonl`)).stdout)[0]?.value;

describe('the main job, from files', () => {
  it('stores the sample and prints a summary; a second run and a rebuild change nothing', async () => {
    const first = await runThreadsense(['analyse', sampleFile], { cwd });
    expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/1,440 stored[^]*Threads opened +420/) });
    const values = await daily();
    expect((await runThreadsense(['analyse', sampleFile], { cwd })).stdout).toContain('0 stored, 1,440 already known');
    expect((await run('rebuild')).stdout).toContain('Reclassified 1,440 messages');
    expect(await daily()).toBe(values);
  });

  it('prints values in the form of the contract', async () => {
    const { stdout } = await run('metrics --metric threads.opened --period month --to 2024-01-15 --format jsonl');
    const opened = sampleMessages().filter(
      ({ id, thread, createdAt }) => id === thread && createdAt.startsWith('2024-01'),
    );
    expect(stdout).toBe(
      `{"metric":"threads.opened","project":"invented/lanternq","channel":"all","period":"month","start":"2024-01-01","dimensions":{},"value":${opened.length}}\n`,
    );
  });

  it('explains bots and row counts', async () => {
    expect((await run('bots')).stdout).toMatch(/coverage\[bot\] +122 +the name ends in \[bot\]/);
    const providers = parseJsonLines((await run('providers --format jsonl')).stdout);
    expect(providers.find(({ id }) => id === 'emotion')).toMatchObject({
      status: 'active',
      annotators: ['emotion'],
      providers: ['messages'],
    });
    expect(providers.flatMap(({ metrics }) => metrics).find(({ id }) => id === 'threads.without_opener').rows).toBe(0);
  });

  it('forgets an author for good', async () => {
    const theirs = sampleMessages().filter(({ author }) => author === 'maintainer-2').length;
    expect((await run('forget --author maintainer-2')).stdout).toContain(`Erased ${theirs} messages`);
    await runThreadsense(['analyse', sampleFile], { cwd });
    expect(await total('messages.count')).toBe(1318 - theirs);
  });

  it('names a bad line, stores the others, and keeps their text inert in a terminal and a spreadsheet', async () => {
    const [message] = sampleMessages();
    const project = '=cmd\u001b[2J';
    writeFileSync(
      join(cwd, 'mixed.jsonl'),
      toJsonLines([
        { ...message, project },
        { ...message, createdAt: 'yesterday' },
      ]),
    );
    const { code, stdout, stderr } = await run('analyse mixed.jsonl');
    expect([code, stderr]).toEqual([3, expect.stringMatching(/mixed.jsonl:2: .*createdAt/)]);
    expect(stdout).toMatch(/1 stored.*1 refused[^]*=cmd\uFFFD\[2J/);
    expect((await run('metrics --metric threads.opened --format csv')).stdout).toContain("threads.opened,'=cmd");
  });

  it('keeps a second process out of the folder, but not after the first was killed', async () => {
    const holder = startThreadsense(['analyse', '-'], { cwd });
    while (!readdirSync(join(cwd, '.threadsense')).some((name) => name.startsWith('lock-'))) {
      await delay(50);
    }
    expect(await run('bots')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`in use by process ${holder.pid}`),
    });
    holder.kill('SIGKILL');
    await once(holder, 'exit');
    expect((await run('bots')).code).toBe(0);
  });

  it('drops old text on request, and a rebuild says so', async () => {
    expect((await run('rebuild --retain-text 30')).stderr).toContain('Dropped the text of');
    expect((await run('rebuild')).stdout).toMatch(/Reclassified 0 messages[^]*Could not reclassify 1,\d+ messages/);
  });

  it.each([
    ['metrics --db nowhere', 1, 'there is no database in nowhere'],
    ['metrics --metric nothing.*', 1, 'no metric matches "nothing.*"'],
    ['metrics --from 2024-02-30', 1, '"2024-02-30" is not a day'],
    ['metrics --period year', 2, 'Allowed choices are all, day, week, month'],
    [
      `rebuild --model sentimnet=${join(workspaceRoot, 'packages/sentiment/assets/sentiment.model')}`,
      1,
      'to replace sentiment, spell it so',
    ],
    ['analyse missing.jsonl', 1, 'missing.jsonl'],
  ])('%s fails with its cause', async (line, code, cause) => {
    expect(await run(line)).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
