import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseJsonLines, runThreadsense, scratchFolder, startThreadsense } from './support/run-threadsense.js';
import { toJsonLines } from './support/sample.js';

const cwd = scratchFolder();
const run = (line: string, input?: string | Uint8Array) => runThreadsense(line.split(' '), { cwd, input });
const write = (name: string, content: string | Uint8Array) => writeFileSync(join(cwd, name), content);
const read = (name: string) => readFileSync(join(cwd, name));
const many = <Row>(rows: Row[]) => Array.from({ length: 15 }, () => rows).flat();

const rows = many([
  { text: 'Thanks, that is naïve but great', label: 'praise' },
  { text: 'It crashes; awful', label: 'complaint' },
]);
const table = (separator: string) => rows.map(({ text, label }) => `"${text}"${separator}${label}\r\n`).join('');
const labelLines = rows.map(({ text, label }) => `__label__${label} ${text}\n`).join('');

beforeAll(async () => {
  write('corpus.jsonl', toJsonLines(rows));
  await Promise.all([
    run('train corpus.jsonl --out a.model'),
    run('train corpus.jsonl --out fast.model --learner fasttext'),
  ]);
});

describe('train', () => {
  it.each([
    ['corpus.csv', `text,label\r\n${table(',')}`],
    ['sheet.csv', `\uFEFFLabelled in May\r\n\r\nText;Label\r\n${table(';')};\r\n`],
    ['cased.csv', `text,label\n${table(',').replace('praise', 'PRAISE')}`],
    ['corpus.txt.gz', gzipSync(labelLines)],
    ['wide.txt', Buffer.from(`\uFEFF${labelLines}`, 'utf16le')],
    ['returns.txt', labelLines.replaceAll('\n', '\r')],
    ['labels-last.txt', rows.map(({ text, label }) => `${text} __label__${label}\r\n\r\n`).join('')],
  ])('makes the same model of %s', async (name, content) => {
    write(name, content);
    expect((await run(`train ${name} --out same.model`)).code).toBe(0);
    expect(read('same.model')).toEqual(read('a.model'));
  });

  it('reads a list of features from one cell', async () => {
    write('listed.jsonl', toJsonLines(rows.map((row, index) => ({ ...row, features: [index, 0.5] }))));
    write(
      'listed.csv',
      `text,label,features\n${rows.map(({ text, label }, index) => `"${text}",${label},"[${index}, 0.5]"\n`).join('')}`,
    );
    await Promise.all(['jsonl', 'csv'].map((form) => run(`train listed.${form} --out ${form}.model`)));
    expect(read('csv.model')).toEqual(read('jsonl.model'));
  });

  it('names bad rows and learns from the rest', async () => {
    const { code, stderr } = await run('train - --out part.model', `${toJsonLines(rows)}{"text": "no label"}\n{oops\n`);
    expect(stderr).toContain('standard input:31: no label\nstandard input:32: not a JSON object');
    expect([code, read('part.model')]).toEqual([3, read('a.model')]);
  });

  it.each([
    ['train corpus.jsonl --out no.model --lr 1e9', '', 'Training diverged'],
    ['train corpus.jsonl --out corpus.jsonl', '', 'it is the corpus'],
    ['train corpus.jsonl --out missing/no.model', '', 'Cannot write'],
    ['train corpus.jsonl --out no.model --learner svm --backend tfjs', '', 'not svm'],
    ['train - --out no.model', '', 'no labelled examples'],
    ['train - --out no.model', '__label__one a text\n', 'only the label "one"'],
    ['train - --out no.model', 'remark,verdict\nfine,good\n', '--text-field and --label-field'],
  ])('refuses %s %s', async (line, input, message) => {
    const { code, stderr } = await run(line, input);
    expect(stderr).toContain(message);
    expect([code, existsSync(join(cwd, 'no.model'))]).toEqual([1, false]);
  });

  it('takes several labels and numeric columns, with any learner', async () => {
    const sheet = many(['fix it;1,5;bug', 'fix it;90,25;"bug, urgent"', 'hello;2;']).join('\n');
    write('issues.csv', `Remark;Age;Labels\n${sheet}`);
    await run('train issues.csv --out issues.model --learner logistic --text-field remark --features age');
    const { stdout, stderr } = await run(
      'predict issues.model -',
      toJsonLines([{ text: 'fix it', age: 95 }, { text: 'fix it' }, { text: 'hello', features: { age: 2 } }]),
    );
    expect(stdout).toBe('bug,urgent\n\n\n');
    expect(stderr).toBe('standard input:2: the numeric feature "age" is missing\n');
  });

  it.each(['--learner fasttext --prepare tokens --epochs 1', '--message-features --epochs 1', '--learner svm'])(
    'makes a model that labels messages as predict does: %s',
    async (flags) => {
      const messages = many(['> awful\n\nThanks, **great**\n```\nawful\n```', '> great\n\nIt crashes; awful']).map(
        (body, index) => ({
          project: 'p',
          id: `${index}`,
          thread: `${index - (index % 3)}`,
          channel: 'issue',
          author: `user-${index % 2}`,
          createdAt: '2024-05-01T10:00:00Z',
          title: 'Parser',
          body,
          labels: { mood: index % 2 ? 'complaint' : 'praise' },
        }),
      );
      write('messages.jsonl', toJsonLines(messages));
      await run(`train messages.jsonl --out mood.model --label-field labels.mood ${flags}`);
      const [predicted, classified] = await Promise.all([
        run('predict mood.model messages.jsonl --format jsonl'),
        run('classify messages.jsonl --model mood=mood.model'),
      ]);
      const expected = parseJsonLines(classified.stdout).map(({ mood }) => expect.closeTo(mood.scores.praise, 3));
      expect(parseJsonLines(predicted.stdout).map(({ scores }) => scores.praise)).toEqual(expected);
      expect(expected).toHaveLength(messages.length);
    },
  );
});

describe('predict', () => {
  it.each(['a.model', 'fast.model'])('gives one line for each line, with %s', async (model) => {
    const long = `${'great '.repeat(100_000)}\n`;
    const text = `\uFEFFawful\n__label__x awful\nawful __label__x\r\n\n${long}`;
    const { stdout, stderr, code } = await run(
      `predict ${model} - --format jsonl`,
      Buffer.concat([Buffer.from(text), Buffer.of(0xff, 10), Buffer.from('awful')]),
    );
    const [first, ...rest] = parseJsonLines(stdout);
    expect(first.label).toBe('complaint');
    expect(rest).toEqual([
      first,
      first,
      expect.anything(),
      expect.objectContaining({ label: 'praise' }),
      { line: 6, error: expect.stringContaining('UTF-8') },
      first,
    ]);
    expect([code, stderr]).toEqual([3, expect.stringContaining('standard input:6')]);
  });

  it('answers a pipe line by line', async () => {
    const child = startThreadsense(['predict', 'a.model', '-'], { cwd });
    child.stdin.write('great\n');
    const [answer] = await once(child.stdout, 'data');
    child.stdin.end();
    await once(child, 'close');
    expect(String(answer)).toBe('praise\n');
  });

  it('opens a built-in classifier, and names them when there is no such model', async () => {
    expect((await run('predict sentiment -', 'Thank you, this is wonderful!\n')).stdout).toBe('positive\n');
    expect((await run('predict b.model -', '')).stderr).toContain('neither a model file nor one of sentiment');
  });
});

describe('evaluate', () => {
  const input = toJsonLines([...rows.slice(0, 3), { ...rows[0], label: 'Complaint' }]);

  it('gives the scores, those of each label and the confusion matrix', async () => {
    const scores = JSON.parse((await run('evaluate a.model - --format json', input)).stdout);
    expect(scores).toMatchObject({ macroF1: expect.closeTo((2 / 3 + 0.8) / 2), microF1: 0.75, rocAuc: 0.75 });
    expect(scores.confusion).toEqual({
      labels: ['complaint', 'praise'],
      counts: [
        [1, 1],
        [0, 2],
      ],
    });
    const { stdout } = await run('evaluate a.model -', input);
    expect(stdout).toMatch(/^complaint +1\.000 +0\.500 +0\.667 +2 +1$/m);
    expect(stdout).toMatch(/^praise +0 +2$/m);
  });

  it("decides at another corpus's label shares", async () => {
    for (const [index, accuracy] of [1, 0].entries()) {
      write('shares.jsonl', toJsonLines([...rows.slice(0, 2), ...many([rows[index]])]));
      const { stdout } = await run(
        'evaluate a.model - --format json --priors shares.jsonl',
        '__label__praise unheard of\n',
      );
      expect(JSON.parse(stdout).accuracy).toBe(accuracy);
    }
  });
});
