import { SpellingModel } from '../spelling-model.js';
import type { TokenScanner } from '../tokens/token-scanner.js';
import { tokenTexts } from '../tokens/token-text.js';
import type { TokenTally } from './token-tally.js';
import { traitBits } from './token-traits.js';

const wordlessRemark = /^[+-]1$|^[?!]|\p{Extended_Pictographic}/u;
/** Other languages share a few of English's function words, such as "is" and "of". */
const fewestFunctionWords = 4;
/** Most messages are English, and a longer one may hold more names. Another language must show in these log-odds. */
const foreignOdds = { least: 2.5, perWord: 0.5, perFunctionWord: 2.5 };

let spelling: SpellingModel | undefined;

/**
 * Whether an English classifier has anything to judge. Short texts seldom prove their language, so a text counts as
 * English until there is evidence of another.
 */
export function hasEnglishProse(scan: TokenScanner, tally: TokenTally): boolean {
  const { words, nonLatinLetters, tokens } = scan;
  if (words === 0) {
    return tokenTexts(tokens).some((token) => wordlessRemark.test(token));
  }
  const functionWords = tally.count(traitBits.english);
  const isFluent = functionWords * 6 >= words;
  // One or two letters of another script are a face, such as ¯\_(ツ)_/¯, or a symbol.
  if (!isFluent && (nonLatinLetters > Math.max(words, 2) || (nonLatinLetters > 1 && words === 1))) {
    return false;
  }
  if (isFluent && functionWords >= fewestFunctionWords) {
    return true;
  }
  const neededOdds = foreignOdds.least + words * foreignOdds.perWord + functionWords * foreignOdds.perFunctionWord;
  spelling ??= new SpellingModel();
  return spelling.odds(SpellingModel.rowsOf(tokens)) < neededOdds;
}
