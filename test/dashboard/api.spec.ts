import { readFileSync, realpathSync, rmSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { ReportSource, type Reading } from '@threadsense/dashboard';
import fc from 'fast-check';
import { parseJsonLines, runThreadsense } from '../support/run-threadsense.js';
import { analyseSite, project, serveSite } from './site.js';

let site: Awaited<ReturnType<typeof analyseSite>>;
let server: Awaited<ReturnType<typeof serveSite>>;
let printed: Record<string, string>;

beforeAll(async () => {
  site = await analyseSite();
  const attention = async (format: string) => (await runThreadsense(['attention', '--format', format], site)).stdout;
  printed = { jsonl: await attention('jsonl'), table: await attention('table') };
  server = await serveSite(site.cwd);
});

afterAll(async () => {
  await server?.stop();
  rmSync(site.cwd, { recursive: true });
});

const request = (route: string, query: Record<string, unknown>) =>
  fetch(`${server.url}/api/${route}?${new URLSearchParams(query as Record<string, string>)}`);
const get = async (route: string, query = {}) => (await request(route, query)).json();
const classify = (body: object) =>
  fetch(`${server.url}/api/classify`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
const ids = ({ threads }: { threads: readonly { id: string }[] }) => threads.map(({ id }) => id);

describe('the HTTP API', () => {
  it('describes its routes and their parameters in OpenAPI', async () => {
    const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
    const routes = ['catalogue', 'projects', 'series', 'activity', 'threads', 'thread', 'attention', 'classify'];
    expect(Object.keys(paths)).toEqual(expect.arrayContaining(routes.map((route) => `/api/${route}`)));
    expect(paths['/api/series'].get.parameters).toContainEqual(
      expect.objectContaining({ name: 'project', required: true }),
    );
  });

  it('ends default ranges before a long tail of late comments', async () => {
    expect(await get('projects')).toEqual([
      {
        project,
        channels: ['issue', 'pull-request'],
        first: '2020-01-01',
        last: '2020-06-30',
        activeUntil: '2020-06-30',
      },
      { project: 'archive', channels: ['issue'], first: '2019-03-01', last: '2019-12-01', activeUntil: '2019-03-01' },
    ]);
  });

  it('gives an exact value for any range', async () => {
    const query = { project, metric: 'response.first_human.median', from: '2020-03-20', to: '2020-04-02' };
    expect(await get('series', query)).toMatchObject([{ value: 3 * 3600, samples: 2, start: null }]);
  });

  it('counts messages by weekday and hour, and finds the threads of a cell', async () => {
    const [, , wednesday] = await get('activity', { project });
    expect([wednesday[9], wednesday[11], wednesday[13], wednesday[10]]).toEqual([26, 13, 13, 0]);
    const cell = { project, metric: 'messages.by_hour', dimension: 'hour=9' };
    expect(ids(await get('threads', { ...cell, weekday: 6 }))).toEqual(['crash']);
    expect(ids(await get('threads', { ...cell, dimension: 'hour=1' }))).toEqual([]);
  });

  it('lists the threads behind a value, the slowest first', async () => {
    const query = { project, metric: 'response.first_human.p90', from: '2020-03-20', to: '2020-04-02' };
    expect(await get('threads', query)).toMatchObject({
      total: 2,
      complete: true,
      unit: 'seconds',
      threads: [
        { id: 'w12', value: 4 * 3600 },
        { id: 'w13', value: 2 * 3600 },
      ],
    });
    expect(await get('threads', { project, metric: 'replies.doubled' })).toMatchObject({ total: 26 });
    expect(await get('threads', { project, metric: 'replies.count', dimension: 'kind==late & "odd"' })).toMatchObject({
      total: 26,
    });
  });

  it('counts a person who is new to one channel only in that channel', async () => {
    const query = { project, metric: 'authors.new', from: '2020-06-30' };
    expect(ids(await get('threads', { ...query, channel: 'pull-request' }))).toEqual(['pull']);
    expect(ids(await get('threads', query))).toEqual([]);
  });

  it("gives a thread's lines by kind, its labels and what was declared", async () => {
    const [message] = (await get('thread', { project, id: 'crash', explain: true })).messages;
    expect(message.lines).toContainEqual({ kind: 'code', text: 'const port = config.port;' });
    expect(message.lines).toContainEqual({ kind: 'quote', text: '> Did you restart?' });
    expect(message).toMatchObject({ declared: ['severity'], annotations: { severity: { label: 'blocker' } } });
    expect(message.explanations.sentiment[0].words.length).toBeGreaterThan(0);
    expect((await get('thread', { project, id: 'pull', offset: 1 })).messages).toMatchObject([
      { id: 'pull-1', bot: true },
    ]);
  });

  it('classifies a text as it did the same text when stored', async () => {
    const [stored] = (await get('thread', { project, id: 'pull' })).messages;
    const answer = await classify({ text: 'Please review this change.', channel: 'pull-request' });
    expect(await answer.json()).toEqual({ lines: stored.lines, annotations: stored.annotations });
    expect((await classify({ text: 'a'.repeat(262_145) })).status).toBe(400);
  });

  it('names the header that a posted text lacks', async () => {
    const response = await fetch(`${server.url}/api/classify`, { method: 'POST', body: new URLSearchParams('{}') });
    expect([response.status, await response.text()]).toEqual([415, expect.stringContaining('application/json')]);
  });

  it.each([
    ['series', {}, 400, 'project: is missing'],
    ['series', { project: 'acme' }, 404, 'no project "acme"'],
    ['series', { project: 'a\0' }, 400, 'NUL'],
    ['series', { project, form: '2020-01-01' }, 400, '"form"'],
    ['series', { project, from: '2020-02-30' }, 400, 'YYYY-MM-DD'],
    ['series', { project, from: '2020-02-02', to: '2020-02-01' }, 400, 'must not be after'],
    ['series', { project, metric: 'mesages.count' }, 400, 'no metric'],
    ['threads', { project, limit: 201 }, 400, 'limit'],
    ['threads', { project, metric: 'threads.opened', dimension: 'label=joy' }, 400, 'no dimension "label"'],
    ['thread', { project, id: 'nothing' }, 404, 'no thread'],
  ])('refuses %s with %j', async (route, query, status, cause) => {
    const response = await request(route, query);
    expect([response.status, await response.json()]).toEqual([status, { error: expect.stringContaining(cause) }]);
  });
});

describe('attention', () => {
  it("is ranked as of the data's last day, and is the same from the command and the API", async () => {
    const list = await get('attention');
    expect([list.asOf, ids(list)]).toEqual(['2020-06-30T23:59:59.999Z', ['crash', 'markup', 'pull']]);
    expect(parseJsonLines(printed.jsonl)).toEqual(list.threads);
    expect(list.threads.map(({ url }: { url?: string }) => url)).toEqual([
      'https://tracker.example/1',
      undefined,
      undefined,
    ]);
    expect(list.threads[2]).toMatchObject({ title: 'Please review this change.', author: 'user-1' });
  });

  it('can be narrowed to a reason or a channel', async () => {
    expect(ids(await get('attention', { project, kind: 'severe' }))).toEqual(['crash']);
    expect(ids(await get('attention', { project, channel: 'pull-request' }))).toEqual(['pull']);
  });

  it('prints reasons and links, and no control codes', () => {
    expect(printed.table).toMatch(/^1\. Crash on start\n {3}Rated as a blocker issue[^]*https:\/\/tracker\.example\/1/);
    expect(printed.table).not.toContain('\u001b');
  });
});

describe('the report', () => {
  const parts = () =>
    new Map(
      [...readFileSync(site.report, 'utf8').matchAll(/id="(report-[\w-]+)">([^<]+)/g)].map(([, id, text]) => [
        id,
        text,
      ]),
    );

  it('is named on the last line', () => {
    expect(site.stdout.trimEnd().split('\n').at(-1)).toBe(realpathSync(site.report));
  });

  it('never takes the place of an input', async () => {
    const { code, stderr } = await runThreadsense(['analyse', '--report', 'replies.mjs', '-'], site);
    expect([code === 0, stderr]).toEqual([false, expect.stringContaining('ends in .html')]);
  });

  it('holds no text and no author beyond the threads that it lists', () => {
    const held = [...parts().values()].map((text) => gunzipSync(Buffer.from(text, 'base64'))).join();
    expect(held).toContain('It crashes on start');
    expect(held + readFileSync(site.report, 'utf8')).not.toMatch(/confidential|private-/i);
  });

  it('computes the values that the server gives, for any range', async () => {
    const packed = parts();
    const report = await ReportSource.open((id) => packed.get(id) ?? '');
    const day = fc
      .integer({ min: -10, max: 190 })
      .map((offset) => new Date(Date.UTC(2020, 0, offset)).toISOString().slice(0, 10));
    const keyed = (readings: Reading[]) =>
      Object.fromEntries(readings.map((each) => [JSON.stringify([each.metric, each.start, each.dimensions]), each]));
    const periods = fc.constantFrom('day', 'week', 'month', 'all');
    const property = fc.asyncProperty(
      day,
      day,
      periods,
      fc.constantFrom('all', 'issue', 'pull-request'),
      async (a, b, period, channel) => {
        const [from, to] = [a, b].sort();
        const scope = { project, channel, from, to };
        // A plugin's derived metric is copied, so it has only the stored periods.
        const served = (await get('series', { ...scope, period })).filter(
          (each: Reading) => each.start || each.metric !== 'replies.doubled',
        );
        expect(keyed(await report.series({ ...scope, period }))).toEqual(keyed(served));
        expect(await report.activity(scope)).toEqual(await get('activity', scope));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
    expect(await report.attention({ project, channel: 'all', offset: 0, limit: 50 })).toEqual(
      await get('attention', { project }),
    );
  });
});
