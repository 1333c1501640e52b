import { tokenise } from '@threadsense/text-normalisation';
import { WordPieces } from './word-pieces.js';

const vocabulary = '[PAD] [UNK] [CLS] [SEP] fix fixed ##es ##ed tada first last'.split(' ');
const spelt = (text: string): string[] => new WordPieces(vocabulary).of(tokenise(text)).map((id) => vocabulary[id]);

describe('WordPieces', () => {
  it('takes the longest pieces, names emoji, and marks a word that it cannot spell', () => {
    expect(spelt('Fixed fixes 🎉 fixture').join(' ')).toBe('[CLS] fixed fix ##es tada [UNK] [SEP]');
  });

  it('keeps both ends of a long text', () => {
    const pieces = spelt(`first ${'fix '.repeat(500)}last`);
    expect([pieces.length, pieces[1], pieces.at(-2)]).toEqual([74, 'first', 'last']);
  });
});
