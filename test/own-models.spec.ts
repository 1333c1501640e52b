import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseJsonLines, runThreadsense, scratchFolder } from './support/run-threadsense.js';
import { toJsonLines } from './support/sample.js';

const cwd = scratchFolder();
const run = (line: string, input?: string) => runThreadsense(line.split(' '), { cwd, input });
const values = async (metric: string) =>
  parseJsonLines((await run(`metrics --metric ${metric} --format jsonl`)).stdout).map(
    ({ dimensions, value }) => `${dimensions.label} ${value}`,
  );

// No shipped model takes a walrus for a complaint.
const rows = Array.from({ length: 50 }, () => 'a walrus;Unhappy\r\na teapot;Happy\r\na ladder;Neutral\r\n').join('');
const columns = '--text-field remark --label-field tone';

beforeAll(async () => {
  writeFileSync(join(cwd, 'sheet.csv'), `\uFEFFLabelled in May;\r\nRemark;Tone\r\n${rows}a ladder;Netral\r\n`);
  const message = { project: 'p', id: '1', thread: '1', channel: 'issue', author: 'user-1', body: 'a walrus' };
  await run('analyse -', toJsonLines([{ ...message, createdAt: '2024-05-01T10:00:00Z' }]));
});

describe("a team's own spreadsheet", () => {
  it.each([
    ['', 'its columns are Remark, Tone, and none is "text" or "label"'],
    [' --text-field remark', 'none is "label". Name the right one with --label-field\n'],
    [' --text-field remarks --label-field tone', 'none is "remarks". Name the right one with --text-field\n'],
  ])('has its columns named when they are not found%s', async (flags, cause) => {
    expect((await run(`train sheet.csv --out no.model${flags}`)).stderr).toContain(cause);
  });

  it('gives its description as the text, and a warning where only titles are read', async () => {
    const table = (column: string) => `Title,${column},Category\n${'Help,a walrus,a\nHelp,a teapot,b\n'.repeat(20)}`;
    await run('train - --out described.model', table('Description'));
    expect((await run('predict described.model -', 'a walrus\na teapot\n')).stdout).toBe('a\nb\n');
    expect((await run('train - --out no.model', table('Details'))).stderr).toContain('only the titles are read');
  });

  it('has a slip in a label pointed out, and its labels counted', async () => {
    const { stderr } = await run(`train sheet.csv --out tone.model ${columns}`);
    expect(stderr).toContain('sheet.csv:153: "Netral" is on only 1 row');
    expect(stderr).toContain('Labels: Unhappy (50), Happy (50), Neutral (50), Netral (1)');
    expect((await run('classify --text hello --model sentiment=tone.model')).stderr).toContain('--rename-label');
  });

  it('has its labels renamed, in training and in scoring', async () => {
    const flags = `${columns} --rename-label happy=Positive,Unhappy=NEGATIVE --rename-label Netral=Neutral`;
    expect((await run(`train sheet.csv --out ours.model ${flags}`)).stderr).toContain('Neutral (51), NEGATIVE (50)');
    expect(JSON.parse((await run(`evaluate ours.model sheet.csv --format json ${flags}`)).stdout).macroF1).toBe(1);
    expect((await run('evaluate ours.model sheet.csv --rename-label Happy')).stderr).toContain('Expected OLD=NEW');
  });
});

describe('a model of your own, in a database with history', () => {
  it('replaces a built-in one whatever the letter case of its labels', async () => {
    expect((await run('analyse --model sentiment=ours.model')).code).toBe(0);
    expect(await values('sentiment.count')).toEqual(['negative 1']);
  });

  it('is not given up because the option was forgotten, only on request', async () => {
    expect(await run('analyse')).toMatchObject({ code: 1, stderr: expect.stringContaining('a model of your own') });
    expect(await values('sentiment.count')).toEqual(['negative 1']);
    await run('rebuild --model sentiment=built-in');
    expect(await values('sentiment.count')).toEqual(['neutral 1']);
  });

  it('becomes a metric under a new key', async () => {
    await run('analyse --model tone=tone.model');
    expect(await values('model.tone.count')).toEqual(['Unhappy 1']);
    expect((await run('providers')).stdout).toContain(
      'model.tone, version 1 (in the database but not loaded: add --model',
    );
  });

  it.each([
    ['analyse --model Sentiment=ours.model', 'to replace sentiment, spell it so'],
    ['analyse --model tone=tone.model --providers threads', 'no provider uses the model for "tone"'],
    ['classify --text hello --model tone=absent.model', 'threadsense: absent.model: no such file or folder'],
  ])('%s is refused', async (line, cause) => {
    expect(await run(line)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  });
});
