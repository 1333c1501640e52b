import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DataFolder, threadsCorpus } from './data-folder.js';

const folder = mkdtempSync(join(tmpdir(), 'data-folder-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, lines: readonly object[]): void {
  const path = join(folder, `${name}.jsonl.gz`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, gzipSync(lines.map((line) => JSON.stringify(line)).join('\n')));
}

const message = (id: string, thread: string, author: string) => ({
  id,
  thread,
  author,
  body: `text ${id}`,
  title: 'T',
});

write('corpora/one/first/train', [
  { id: 'copy', text: 'THE build is  broken, again!' },
  { id: 'stock', text: 'Thanks, fixed' },
  { id: 'titled', title: 'Crash on start', text: 'with an empty file' },
  { id: 'own', text: 'This one is in no test set' },
]);
write('corpora/other/second/test', [
  { id: 1, text: 'The build is broken again.' },
  { id: 2, text: 'Thanks, fixed' },
  { id: 3, text: 'Crash on start with an empty file' },
]);
['train', 'test'].forEach((part) => write(`corpora/one/joined/${part}`, [{ id: 1, text: '> Why? Because.' }]));
write(`corpora/${threadsCorpus}/test`, [message('b', 'b', 'author-1')]);
write('streams/forum/messages', [
  message('a', 'a', 'author-1'),
  message('a1', 'a', 'author-2'),
  message('a2', 'a', 'author-1'),
  message('b1', 'b', 'author-2'),
]);
const data = new DataFolder(folder);

describe('DataFolder', () => {
  it("keeps another task's test texts out of training, however they are spelt, but not stock phrases", () => {
    expect(data.withoutTestTexts(data.corpus('one/first')).map(({ id }) => id)).toEqual(['stock', 'own']);
  });

  it('keeps every message of a test thread out', () => {
    expect(data.withoutTestTexts(data.stream('forum')).map(({ id }) => id)).toEqual(['a', 'a1', 'a2']);
  });

  it('gives each message its place, and the title to the opener alone', () => {
    expect(data.stream('forum').map(({ context, source }) => [context.place, source.title])).toEqual([
      ['opener', 'T'],
      ['response', undefined],
      ['follow-up', undefined],
      ['response', undefined],
    ]);
  });

  it('learns from a line that starts as a quotation, and scores it as it is', () => {
    const bodies = ['train', 'test'].map((part) => data.corpus('one/joined', part)[0].source.body);
    expect(bodies).toEqual([' Why? Because.', '> Why? Because.']);
  });

  it('names a missing file', () => {
    expect(() => data.corpus('one/absent')).toThrow(/absent.*does not exist.*--data/);
  });
});
