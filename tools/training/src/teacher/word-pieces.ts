import { tokenTexts, type Tokens } from '@threadsense/text-normalisation';
import { gemoji } from 'gemoji';

/** A longer text keeps its opening and its close, where the feeling usually is. */
const [openingPieces, closingPieces] = [48, 24];

/** The encoder's vocabulary has no emoji. The tokeniser turns emoticons into the last five. */
const emojiWords = new Map([
  ...gemoji.map(({ emoji, names }) => [emoji, names[0].replaceAll('_', ' ')] as const),
  ...Object.entries({ '🙂': 'smile :)', '🙁': 'sad :(', '😉': 'wink ;)', '😃': 'happy :d', '😛': 'funny :p' }),
]);

/** Spells the tokens that a cue model sees in BERT's WordPiece vocabulary. */
export class WordPieces {
  private readonly ids: ReadonlyMap<string, number>;

  constructor(private readonly vocabulary: readonly string[]) {
    this.ids = new Map(vocabulary.map((piece, id) => [piece, id]));
  }

  of(tokens: Tokens): number[] {
    const pieces = tokenTexts(tokens)
      .map((token) => emojiWords.get(token) ?? token.replace(/^<(\w+)>$/, '$1'))
      .flatMap((text) => text.match(/[\p{L}\p{N}]+|\S/gu) ?? [])
      .flatMap((word) => this.split(word));
    pieces.splice(openingPieces, Math.max(0, pieces.length - openingPieces - closingPieces));
    return [this.vocabulary.indexOf('[CLS]'), ...pieces, this.vocabulary.indexOf('[SEP]')];
  }

  /** The longest known piece first. */
  private split(word: string): number[] {
    const pieces = [];
    for (let start = 0, end = word.length; start < word.length;) {
      const id = this.ids.get((start > 0 ? '##' : '') + word.slice(start, end));
      if (id !== undefined) {
        pieces.push(id);
        [start, end] = [end, word.length];
      } else if (--end === start) {
        return [this.vocabulary.indexOf('[UNK]')];
      }
    }
    return pieces;
  }
}
