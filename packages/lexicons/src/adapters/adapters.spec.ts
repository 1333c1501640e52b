import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { tokenise } from '@threadsense/text-normalisation';
import type { Lexicon } from '../lexicon.js';
import { readNrcAffectIntensity, readNrcWordEmotion } from './nrc.js';
import { readAfinn, readSocialSent, readVader } from './scored-lists.js';
import { readSentiStrength } from './senti-strength.js';
import { readSentiWordNet } from './senti-word-net.js';
import { readSenticNet } from './sentic-net.js';

const folder = mkdtempSync(join(tmpdir(), 'lexicons-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(content: string | Buffer, name = 'lexicon.txt'): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const feature = (lexicon: Lexicon, name: string, text: string): number =>
  lexicon.features(tokenise(text))[lexicon.featureNames.indexOf(`${lexicon.name}.${name}`)];

describe('lexicon adapters', () => {
  it('read AFINN and VADER from their packages', () => {
    expect(readAfinn().lookUp('Outstanding')).toEqual({ positive: 5 });
    expect(readVader().lookUp('horrible')).toEqual({ negative: 2.5 });
    expect(readVader().matches(tokenise('a = f(3); see line 187: x - 1'))).toEqual([]);
  });

  it('weigh SentiWordNet senses by rank', () => {
    const rows =
      '# POS\tID\nv\t1\t0.75\t0\tshine#1 light_up#1\tgloss\nn\t2\t0\t0\tshine#2 lamp#1\tgloss\n\t\t\t\t#\t\n';
    const lexicon = readSentiWordNet(file(rows));
    expect(lexicon.lookUp('shine')).toEqual({ positive: 0.5, subjective: 0.5, objective: 0.5 });
    expect(lexicon.lookUp('light up')?.positive).toBe(0.75);
    expect(feature(lexicon, 'neutral.count', 'lamp and lamp shine')).toBe(2);
  });

  it.each([
    "senticnet = {}\nsenticnet['flaky_test'] = ['-0.5', '0', '0.25', '-0.75', '#anger', '#disgust', 'negative', '-0.6', 'ci']",
    '# comment\nflaky_test\t-0.5\t0\t0.25\t-0.75\t#anger\t#disgust\t-0.6',
  ])('read the hourglass dimensions of SenticNet', (content) => {
    const lexicon = readSenticNet(file(content));
    expect(lexicon.lookUp('flaky test')).toEqual({
      negative: 0.6,
      pleasantness: -0.5,
      sensitivity: 0.25,
      aptitude: -0.75,
    });
    expect(feature(lexicon, 'aptitude.maximum', 'a flaky test')).toBe(-0.75);
  });

  it("read SenticNet's polarity table, gzipped", () => {
    const table = gzipSync('CONCEPT\t\t\tPOLARITY\tINTENSITY\ngreen_build\t\tpositive\t\t0.8\n');
    expect(readSenticNet(file(table, 'senticnet5.txt.gz')).lookUp('green build')).toEqual({ positive: 0.8 });
  });

  it("apply SentiStrength's wildcards, boosters, negation, idioms and emoticons", () => {
    file(Buffer.from('ador* \t4\tremark\nna\xefve\t-2\nkind\t1\n', 'latin1'), 'EmotionLookupTable.txt');
    file('truly\t1\n', 'BoosterWordList.txt');
    file("isn't\n", 'NegatingWordList.txt');
    file('hats off\t3\n', 'IdiomLookupTable.txt');
    file(':(\t-1\n', 'EmoticonLookupTable.txt');
    const found = readSentiStrength(folder).matches(tokenise("Truly adorable, isn't adored, naïve, kind, hats off :("));
    expect(found.map(({ scores }) => scores)).toEqual([
      { positive: 5 },
      { negative: 2 },
      { negative: 2 },
      { objective: 1 },
      { positive: 3 },
      { negative: 2 },
    ]);
  });

  it('derive love and neutral from NRC Word-Emotion', () => {
    const lexicon = readNrcWordEmotion(file('Terms of use, 2011.\n\npal\tjoy\t1\npal\ttrust\t1\ndesk\tjoy\t0\n'));
    expect(lexicon.lookUp('pal')).toEqual({ joy: 1, trust: 1, love: 1 });
    expect(lexicon.lookUp('desk')).toEqual({ neutral: 1 });
  });

  it.each(['Prose.\nterm\tscore\tAffectDimension\nfume\t0.75\tanger\n', 'fume\tanger\t0.75\n'])(
    'read both layouts of NRC Affect Intensity',
    (content) => expect(feature(readNrcAffectIntensity(file(content)), 'anger.strength', 'fume, fume')).toBe(1.5),
  );
});

describe('lexicon files', () => {
  it.each([
    '\uFEFFtidy\t1.5\t0.1\r\n\r\nMESSY\t-2\t0.1\r\n',
    'My list\nword,mean,deviation\n"tidy",1.5,0.1\n,,\nmessy,-2,0.1\n',
    'tidy;1,5;0,1\nmessy;-2;0,1\n',
  ])('mean the same however they were saved', (content) => {
    const lexicon = readSocialSent(file(content));
    expect([lexicon.size, lexicon.lookUp('tidy'), lexicon.lookUp('messy')]).toEqual([
      2,
      { positive: 1.5 },
      { negative: 2 },
    ]);
  });

  it('may spell an accent apart from its letter', () => {
    expect(readAfinn(file('nai\u0308ve\t-2\n')).lookUp('naïve')).toEqual({ negative: 2 });
  });

  it.each(['n/a', 'NaN', '#DIV/0!', '(2)', '2-', '－２'])('do not take a first row scored %s for a header', (score) => {
    expect(() => readAfinn(file(`messy\t${score}\ntidy\t1\n`))).toThrow(/line 1: expected term, score/);
    expect(readAfinn(file('word\tscore (-5 to 5)\ntidy\t1\n')).size).toBe(1);
  });

  it('name the file, line and cause of a fault', () => {
    expect(() => readAfinn(file('tidy\t1\n\nmessy\tvery\n'))).toThrow(
      /lexicon.txt, line 3: expected term, score.*very/,
    );
    expect(() => readNrcAffectIntensity(file('fume\tanger\tn/a\npal\tjoy\t1'))).toThrow(/line 1/);
    expect(() => readNrcWordEmotion(file('fume\tangre\t1\npal\tjoy\t1'))).toThrow(/line 1/);
    expect(() => readAfinn(file('tidy,1\n"messy,-2\n'))).toThrow(/line 2: Quoted field unterminated/);
    expect(() => readAfinn(file('Only prose'))).toThrow(/has no rows of term, score/);
    expect(() => readAfinn(file(Buffer.from('tidy\t1', 'utf16le')))).toThrow(/not utf-8 text/);
    expect(() => readSentiStrength(join(folder, 'missing'))).toThrow(/Cannot read the lexicon .*EmotionLookupTable/);
  });
});
