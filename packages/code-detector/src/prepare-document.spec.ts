import { bodyFormats } from '@threadsense/messages';
import {
  surfaceFeatureNames,
  tokenTexts,
  type DocumentOptions,
  type DocumentSource,
} from '@threadsense/text-normalisation';
import fc from 'fast-check';
import { prepareDocument } from './prepare-document.js';

const spelled = (source: DocumentSource, options?: DocumentOptions): string =>
  tokenTexts(prepareDocument(source, options).tokens).join(' ');

/** The surface features that are not zero. */
function surfaceOf(body: string): Record<string, number> {
  const { surface } = prepareDocument({ body });
  return Object.fromEntries(
    surfaceFeatureNames.flatMap((name, index) => (surface[index] ? [[name, surface[index]]] : [])),
  );
}

describe('tokens', () => {
  const body = '> you fool\n\nThis fails:\n```js\nrun(1);\n\nstop();\n```\nAny idea?\n\nSent from my phone';

  it("hold the title and the author's own prose", () => {
    const source = { title: 'Crash at start', body };
    expect(spelled(source)).toBe('crash at start this fails : <block> any idea ?');
    expect(prepareDocument(source).titleTokenCount).toBe(3);
  });

  it('keep or drop code on request', () => {
    expect(spelled({ body }, { code: 'drop' })).toBe('this fails : any idea ?');
    expect(spelled({ body }, { code: 'keep' })).toBe('this fails : run ( <number> ) ; stop ( ) ; any idea ?');
  });

  it('leave out what a template wrote, though it is prose', () => {
    const source = {
      body: '<!-- Please\nbe kind -->\n### Expected behavior\nIt starts <!-- say more -->\n- [x] I have searched',
    };
    expect(spelled(source)).toBe('it starts');
    expect(prepareDocument(source).lines.map(({ kind }) => kind)).not.toContain('code');
  });

  it('are the same in every format', () => {
    const expected = '<user> please call <code> first 🙂 <block>';
    expect(spelled({ body: '@one please call `run()` **first** :)\n```\nrun();\n```' })).toBe(expected);
    expect(spelled({ body: '[~one] please call {{run()}} *first* :)\n{code}run();{code}', format: 'jira' })).toBe(
      expected,
    );
    const html =
      '<p><a class="mention" href="/u/one">@one</a> please call <code>run()</code> <b>first</b> ' +
      '<img class="emoji" alt=":slight_smile:"></p><pre>run();</pre>';
    expect(spelled({ body: html, format: 'html' })).toBe(expected);
  });
});

describe('surface features', () => {
  it('count marks and words, and look at both ends', () => {
    expect(surfaceOf('What?! It does NOT work... sooo sad :( :(\nPlease help, thanks!!')).toEqual({
      ...{
        words: 10,
        capitalWords: 1,
        elongatedWords: 1,
        negations: 1,
        questionWords: 1,
        helpWords: 1,
        thanksWords: 1,
      },
      ...{ questionMarks: 1, exclamationMarks: 2, exclamationRuns: 1, mixedMarkRuns: 1, ellipses: 1 },
      ...{ emoticons: 2, negativeEmoticons: 2, consecutiveNegativeEmoticons: 1 },
      ...{ firstQuestionWord: 1, firstQuestionMark: 1, firstExclamationMark: 1 },
      ...{ lastThanksWord: 1, lastExclamationMark: 1, proseShare: 1 },
    });
  });

  it('weigh code against prose, and count nothing inside it', () => {
    expect(surfaceOf('> Why?\nTry this.\n```c\nif (!a) {\n  b = c ? d : e;\n}\n```')).toEqual({
      ...{ words: 2, lastFullStop: 1, hasQuote: 1, hasCode: 1, proseShare: 0.25, codeShare: 0.75 },
    });
  });
});

describe('hasEnglishProse', () => {
  it.each([
    ...['LGTM', 'ACK 9f3a52c', 'thanks!', '+1', '👍', ':)', ':tada:', 'ping', 'Why?', '¯\\_(ツ)_/¯ no idea'],
    ...['lol u mad bro smh', '@one omg dis is sooo bad #fail', 'cc José Müller', 'Thanks, Zoë!', 'See Smith et al.'],
    ...['utACK', 'f*** you', 'F**k off', 'sh#t', 'f***ing idiot'],
    ...['Sorry to nag.', 'Oh god no', 'huh, no idea', 'Fix typo', 'bors r+ rollup', 'Crash in libpng on Ubuntu'],
    'The label shows 你好世界 and it should not be cut off',
  ])('is true for %j', (body) => {
    expect(prepareDocument({ body }).hasEnglishProse).toBe(true);
  });

  it.each([
    ...['', 'https://example.org/a', '@one', '> only quoted', '```\nrun();\n```', 'const total = items.map(f).length;'],
    ...['Hola, tengo un problema con la instalación', 'Das Programm stürzt ab, wenn ich es starte'],
    ...[
      'Bonjour, je ne peux pas installer le paquet',
      'Não consigo instalar o pacote',
      'Non riesco a installare il pacchetto',
      'Merci beaucoup',
      'valeu, funcionou',
    ],
    ...['Danke!', 'Gracias', 'Absturz beim Speichern', 'Errore durante la compilazione', 'Werkt hier prima, dank je'],
    ...['Aplikacja zawiesza sie po aktualizacji', 'Gagal membuka berkas', 'Dit is een fout in de nieuwe versie'],
    ...['Программа не запускается', '运行 cargo build 的时候出错了', 'ありがとうございます', '감사합니다'],
  ])('is false for %j', (body) => {
    expect(prepareDocument({ body }).hasEnglishProse).toBe(false);
  });

  it('counts the title', () => {
    expect(prepareDocument({ title: 'Crash at start', body: '```\nrun();\n```' }).hasEnglishProse).toBe(true);
  });
});

describe('any input', () => {
  const markup =
    '``` ~~~ > -- {code} {quote} <!-- --> <pre> </pre> <blockquote> <br> From: To: wrote: @@ word f(x);'.split(' ');
  const bodies = fc
    .array(
      fc.oneof(
        fc.constantFrom(...markup),
        fc.constantFrom('\n', '\r\n', ' '),
        fc.string({ unit: 'binary', maxLength: 2 }),
      ),
      { maxLength: 40 },
    )
    .map((parts) => parts.join(''));

  it('has one entry for each raw line, and finite features', () => {
    fc.assert(
      fc.property(bodies, fc.constantFrom(...bodyFormats), (body, format) => {
        const { lines, surface } = prepareDocument({ body, format });
        expect(Array.from(surface).filter(Number.isFinite)).toHaveLength(surfaceFeatureNames.length);
        if (format !== 'html') {
          expect(lines.map(({ text }) => text)).toEqual(body.split(/\r?\n/));
          expect(lines.map(({ kind }) => kind === 'blank')).toEqual(lines.map(({ text }) => text.trim() === ''));
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('lists the lines past the limit without analysing them', () => {
    const { lines, tokens } = prepareDocument({ body: `${'\n'.repeat(99_999)}Hello\r\nthere\r\n` });
    expect(lines.slice(99_999)).toEqual([
      { text: 'Hello', kind: 'prose' },
      { text: 'there', kind: 'log' },
      { text: '', kind: 'blank' },
    ]);
    expect(tokenTexts(tokens)).toEqual(['hello']);
  });

  // At these sizes quadratic work would not end, and recursion would overflow the stack.
  it.each([
    ['one long word', 'markdown', 'a'.repeat(1_000_000), ['prose', 'code']],
    ['joined numbers', 'markdown', `The sum is ${'1_'.repeat(50_000)}`, ['prose', 'mixed', 'code', 'log']],
    ['nested quotations', 'email', `${'> '.repeat(100_000)}deep`, ['quote']],
    ['nested tags', 'html', `${'<blockquote><div>'.repeat(50_000)}deep`, ['quote']],
  ] as const)('survives %s', (_, format, body, kinds) => {
    const { lines } = prepareDocument({ body, format });
    expect(lines).toHaveLength(1);
    expect(kinds).toContain(lines[0].kind);
  });
});
