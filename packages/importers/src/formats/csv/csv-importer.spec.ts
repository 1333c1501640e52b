import fc from 'fast-check';
import { importFiles, threading } from '../../../test-support/import-files.js';

const header = 'id,thread,author,date,text\n';
const clean = `${header}1,1,zoë,2024-03-15 09:30,"It fails, “always”"\n2,1,maintainer-1,2024-03-16 10:00,Fixed\n`;
const read = (content: string | Buffer, options = {}) => importFiles({ 'talk.csv': content }, options);

describe('a table as people save it', () => {
  it.each<[string, string | Buffer, object?]>([
    ['with semicolons', clean.replace(/,(?! )/g, ';')],
    ['with a title and empty rows', `Comments,,,,\n\n${clean.replace('\n2', '\n,,,,\n2')}\n`],
    ['with a separator line, a byte order mark and CRLF', `\uFEFFsep=,\n${clean}`.replaceAll('\n', '\r\n')],
    ['with carriage returns alone', clean.replaceAll('\n', '\r')],
    ['as Unicode text', Buffer.from(`\uFEFF${clean.replace(/,(?! )/g, '\t')}`, 'utf16le')],
    [
      'in Windows-1252',
      Buffer.from(clean.replace('“', '\x93').replace('”', '\x94'), 'latin1'),
      { encoding: 'windows-1252' },
    ],
    [
      'with other names and dates',
      clean
        .replace(header, 'Comment ID,Issue Number,User,Created At (UTC),BODY\n')
        .replace(/2024-03-(\d+)/g, '$1.03.2024'),
    ],
    [
      'with names that must be given',
      clean.replace('author,date,text', 'Wer,Wann,Was'),
      { columns: { author: 'Wer', createdAt: 'wann', body: 'Was' } },
    ],
    ['with its header repeated and no last line break', clean.replace('\n2', `\n${header}2`).trimEnd()],
  ])('gives the same messages %s', async (_, content, options = {}) => {
    const [imported, expected] = [await read(content, options), await read(clean)];
    expect(expected.messages[0]).toMatchObject({
      project: 'talk',
      author: 'zoë',
      createdAt: '2024-03-15T09:30:00Z',
      body: 'It fails, “always”',
    });
    expect([imported.messages, imported.refusals]).toEqual([expected.messages, []]);
  });

  it('keeps any text that is quoted, across chunks of the file', async () => {
    const unit = fc.constantFrom('a', 'é', '"', ',', ';', '\n', '\r\n', '😀', 'long '.repeat(200));
    const bodies = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 2000 });
    const rows = bodies.map((body, id) => `${id},${id},user-1,2024-01-01,"${body.replaceAll('"', '""')}"\r\n`);
    expect((await read(header + rows.join(''))).messages.map(({ body }) => body)).toEqual(bodies);
  });
});

describe('damage', () => {
  it('is refused by line, and the other rows go in', async () => {
    const rows = ['"two\nlines"', '"never closed', 'one, two', 'caf\xE9', '"tr\xC3\xA8s bien"', '"last'].map(
      (text, id) => `${id},0,a,2024-01-01,${text}\n`,
    );
    const { messages, refusals } = await read(
      Buffer.from(`${header}${rows.join('')}6,0,a,soon,x\n1.2E+11,0,a,2024-01-01,x`, 'latin1'),
    );
    expect(messages.map(({ id }) => id)).toEqual(['0', '4']);
    expect(refusals.map((refusal) => refusal.slice(9, 42))).toEqual([
      '4: a quoted cell is not closed, o',
      '5: the row has 6 cells and the he',
      '6: not valid UTF-8; save the file',
      '8: a quoted cell is never closed',
      '9: "createdAt" is not a date; wri',
      '10: "id" is 1.2E+11: a spreadshee',
    ]);
  });

  it("is not assumed of Excel's own encoding: no row goes in, so that no reply becomes an opener", async () => {
    await expect(read(Buffer.from(clean.replace(/[“”]/g, ''), 'latin1'))).rejects.toThrow(
      /talk.csv: not valid UTF-8.*--encoding windows-1252/,
    );
  });

  it('names the columns that it found and the one that it lacks', async () => {
    await expect(read('id,text,date\n')).rejects.toThrow(
      'columns id, text, date, but none for author; name it, as in --column author=NAME',
    );
  });
});

describe('day and month', () => {
  const dated = (...dates: string[]) => header + dates.map((date, id) => `${id},0,a,${date},x\n`).join('');
  const days = async (content: string, options = {}) =>
    (await read(content, options)).messages.map(({ createdAt }) => createdAt.slice(5, 10));

  it('are settled by a later row, or by the option', async () => {
    expect(await days(dated('01/02/2024', '13/02/2024'))).toEqual(['02-01', '02-13']);
    expect(await days(dated('01/02/2024', '02/13/2024'))).toEqual(['01-02', '02-13']);
    expect(await days(dated('01/02/2024'), { dateOrder: 'dmy' })).toEqual(['02-01']);
  });

  it('are never guessed', async () => {
    await expect(days(dated('01/02/2024', '03/04/2024'))).rejects.toThrow(/01\/02\/2024 on line 2 .* --date-order dmy/);
    await expect(days(dated('01/02/2024', '13/02/2024', '02/13/2024'))).rejects.toThrow('in both orders');
  });
});

describe('threads', () => {
  it('open with the row whose id is the key, or else the earliest in any file', async () => {
    const files = {
      'a.csv': `${header}x,T,a,2024-01-02,\ny,U,a,2024-01-01,`,
      'b.csv': `${header}z,T,a,2024-01-01,\nU,U,a,2024-01-05,`,
    };
    expect(threading(await importFiles(files))).toEqual(['x in z', 'y in U', 'z in z', 'U in U']);
  });

  it('follow parents when no column names a thread', async () => {
    const table = 'id,reply to,author,date,text\nc,b,a,2024-01-03,\nb,a,a,2024-01-02,\na,,a,2024-01-01,';
    expect(threading(await read(table))).toEqual(['c in a', 'b in a', 'a in a']);
  });

  it('keep apart different rows that share an id, but not versions of one', async () => {
    const { messages } = await read(
      `${header}1,1,a,2024-01-01,\n1,2,b,2024-01-02,old\n1,2,b,2024-01-02,new\n2,2,c,2024-01-01,`,
    );
    expect(messages.map(({ id }) => id)).toEqual(['1', expect.stringMatching(/^1~/), messages[1].id, '2']);
  });

  it('give rows without ids the same ids in any order', async () => {
    const ids = async (...rows: string[]) =>
      threading(await read(`issue,user,date,comment\n${rows.join('\n')}`)).sort();
    const rows = ['7,a,2024-01-01,one', '7,a,2024-01-02,two', '7,a,2024-01-02,three'];
    expect(new Set(await ids(...rows)).size).toBe(3);
    expect(await ids(...rows)).toEqual(await ids(...rows.toReversed()));
  });

  it("include the comment columns of Jira's export", async () => {
    const table =
      'Summary,Issue key,Issue id,Reporter,Created,Description,Comment,Comment\nCrash,APP-1,100,a,05/Mar/24 3:04 PM,Help,06/Mar/24 9:00 AM;b;Done; thanks,';
    expect((await read(table)).messages).toMatchObject([
      { id: 'APP-1', thread: 'APP-1', title: 'Crash', body: 'Help', format: 'jira' },
      { thread: 'APP-1', author: 'b', createdAt: '2024-03-06T09:00:00Z', body: 'Done; thanks' },
    ]);
  });
});

it('needs only a text column when asked', async () => {
  const texts = async (content: string) =>
    (await read(content, { textOnly: true })).messages.map(({ id, body }) => `${id} ${body}`);
  expect(await texts('Text\nYes, please; now\n"Quoted" first\n')).toEqual(['1 Yes, please; now', '2 "Quoted" first']);
  expect(await texts(`id\ttext\n${'1\t"Odd" start\n'.repeat(5000)}`)).toHaveLength(5000);
  expect(await texts('date\tcomment\n01/02/2024\t"Odd" start\nsoon\tTwo')).toEqual(['1 "Odd" start', '2 Two']);
});
