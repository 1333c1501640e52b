import { gzipSync } from 'node:zlib';
import type { FileImporter, JsonImporter } from '@threadsense/provider-api';
import { builtInImporters, readMessages, readRecord } from './index.js';
import { importFiles } from '../test-support/import-files.js';

const message = (id: string, body = 'Déjà vu') => ({
  project: 'p',
  id,
  channel: 'forum',
  thread: 'a',
  author: 'user-1',
  createdAt: '2024-01-01T00:00:00Z',
  body,
  format: 'markdown',
});
const lines = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const two = [message('a'), message('b')];

describe('Message lines', () => {
  it.each<[string, string | Buffer]>([
    ['as written', lines(...two)],
    ['with a byte order mark, CRLF and blank lines', `\uFEFF\r\n${lines(...two).replaceAll('\n', '\r\n \r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${lines(...two)}`, 'utf16le')],
    ['in two gzip members', Buffer.concat(two.map((record) => gzipSync(lines(record))))],
    ['as an indented array', JSON.stringify(two, null, 2)],
    ['as objects without line breaks', two.map((record) => JSON.stringify(record)).join('')],
    ['in an envelope', JSON.stringify({ total: 2, messages: two })],
  ])('reads a file %s', async (_, content) => {
    expect(await importFiles({ data: content })).toEqual({ messages: two, refusals: [], notices: [] });
  });

  it('refuses each bad line by its place, quotes none of it, and reads the rest', async () => {
    const text = `{"body": secret}\n${lines(two[0], { ...two[1], createdAt: 'secret' }, { colour: 'secret' })}7\n`;
    const content = Buffer.concat([
      Buffer.from(text),
      Buffer.from(lines(message('c')), 'latin1'),
      Buffer.from(lines(two[1])),
    ]);
    const { messages, refusals } = await importFiles({ 'm.jsonl': content });
    expect(messages).toEqual(two);
    expect(refusals).toEqual([
      'm.jsonl:1: not valid JSON',
      expect.stringMatching(/^m.jsonl:3: "createdAt" must be an ISO 8601 time/),
      expect.stringMatching(/^m.jsonl:4: .* keys colour$/),
      expect.stringMatching(/^m.jsonl:5: .* a JSON number/),
      expect.stringMatching(/^m.jsonl:6: not valid UTF-8/),
    ]);
    expect(refusals.join()).not.toContain('secret');
  });

  it('keeps a replacement character that was written as such', async () => {
    expect((await importFiles({ m: lines(message('a', '\uFFFD')) })).messages[0].body).toBe('\uFFFD');
  });

  it('refuses a line over the limit and goes on', async () => {
    const { messages, refusals } = await importFiles({
      m: `${lines(two[0])}${'x'.repeat(2 ** 26 + 1)}\n${lines(two[1])}`,
    });
    expect([messages, refusals]).toEqual([two, ['m:2: the record is over 64 MB']]);
  });

  it('keeps what stands before the cut in a truncated gzip file', async () => {
    const whole = gzipSync(lines(...Array.from({ length: 5000 }, (_, index) => message(`${index}`))));
    const { messages, refusals } = await importFiles({ 'm.gz': whole.subarray(0, -200) });
    expect(messages.length).toBeGreaterThan(3000);
    expect(refusals).toEqual([expect.stringMatching(/^m.gz: the gzip data is damaged or cut short/)]);
  });

  it('reads deletions, and takes a project from the options', async () => {
    const { messages } = await importFiles({ m: lines(two[0], { id: 'b', deleted: true }) }, { project: 'q' });
    expect(messages).toEqual([
      { ...two[0], project: 'q' },
      { project: 'q', id: 'b', deleted: true },
    ]);
  });

  it('needs only a text when asked, and numbers the rows', async () => {
    const { messages } = await importFiles(
      { m: lines({ text: 'one' }, { body: 'two' }, { id: 'x', text: '' }) },
      { textOnly: true },
    );
    expect(messages.map(({ id, body }) => [id, body])).toEqual([
      ['1', 'one'],
      ['2', 'two'],
      ['x', ''],
    ]);
  });

  it('takes no field of a line for an instruction', async () => {
    expect((await importFiles({ m: lines({ ...two[0], completer: 1, cause: 'x' }) })).messages).toEqual([two[0]]);
  });
});

describe('inputs', () => {
  const others = {
    'README.md': '# Export\n\nDescription\n',
    'logo.png': Buffer.from([0x89, 0, 0, 1]),
    'users.json': [{ id: 'U1', name: 'x', deleted: true }],
  };

  it('names the files of a folder that are no conversation, and refuses none', async () => {
    const imported = await importFiles(
      { ...others, 'page-10.json': [two[1]], 'page-9.json': [two[0]], '.git/x': '' },
      { project: 'p' },
    );
    expect([imported.messages, imported.refusals]).toEqual([two, []]);
    expect(imported.notices.map((notice) => notice.split(':')[0])).toEqual([
      'logo.png',
      'README.md',
      'users.json',
      'Left out hidden files and folders',
    ]);
  });

  it('says what it saw and what it supports', async () => {
    await expect(importFiles({ x: '<rss></rss>' })).rejects.toThrow(
      /found XML with the root <rss>.*Supported formats: .*Slack/,
    );
    await expect(importFiles({ x: 'PK\x03\x04\0' })).rejects.toThrow('a zip archive; unpack it first');
    await expect(importFiles(others)).rejects.toThrow('no file of a known format');
  });

  it('stops at a mistyped name before it reads anything', async () => {
    await expect(readMessages(['package.json', 'no-such-file']).next()).rejects.toThrow(
      'no-such-file: no such file or folder',
    );
  });

  it("asks a plugin's importers first", async () => {
    const json: JsonImporter<{ note: string }> = {
      name: 'notes',
      recognises: ({ note }) => note !== undefined,
      convert: ({ note }) => [message(note)],
    };
    const text: FileImporter = {
      name: 'logs',
      recognises: ({ name }) => name.endsWith('.log'),
      async *read({ name, head }) {
        yield [{ place: name, draft: message(head) }];
      },
    };
    const files = { 'a.json': { ...message('x'), note: 'a' }, 'b.log': 'b' };
    expect((await importFiles(files, { importers: [...builtInImporters, json, text] })).messages).toEqual(two);
  });
});

describe('readRecord', () => {
  const read = (value: unknown) => readRecord(Buffer.from(JSON.stringify(value)));

  it('reads a Message, and nothing from a ping', () => {
    expect(read(two[0])).toEqual([two[0]]);
    expect(read({ zen: 'Hello', hook_id: 1 })).toEqual([]);
  });

  it('names the fault', () => {
    expect(() => read({ ...two[0], author: undefined })).toThrow(/^"author" is missing/);
    expect(() => read([two[0], 5])).toThrow(/^item 2: not a message/);
    expect(() => readRecord(Buffer.from([0xff]))).toThrow('not valid UTF-8');
    expect(() => readRecord(Buffer.from(`${'['.repeat(5000)}${']'.repeat(5000)}`))).toThrow('not a message');
  });
});

it('refuses only the record that is nested too deeply to wait for the end of the input', async () => {
  const note = (id: number, body: string) =>
    `{"noteable_type":"Issue","noteable_iid":1,"id":${id},"created_at":"2024-01-01T00:00:00Z","body":${body}}\n`;
  const { messages, refusals } = await importFiles({
    'notes.jsonl': note(1, '['.repeat(50_000) + ']'.repeat(50_000)) + note(2, '"Fine"'),
  });
  expect([messages.map(({ body }) => body), refusals]).toEqual([['Fine'], [expect.stringContaining('notes.jsonl:1')]]);
});
