import { tokenise, tokenTexts } from '@threadsense/text-normalisation';

const isPlaceholder = (token: string): boolean => /^<[a-z]+>$/.test(token);
const isWord = (token: string): boolean => /\p{L}{2}/u.test(token);
const isPunctuation = (token: string): boolean => !/[\p{L}\p{Extended_Pictographic}]/u.test(token);

/**
 * A term's token hashes, or none if the tokeniser cannot tell it from ordinary text. VADER lists "143" and "(*", for
 * instance, which would otherwise give a score to every number and every bracket.
 */
export function termHashes(term: string): number[] {
  const tokens = tokenise(term);
  if (!/^[a-z ]+$/.test(term)) {
    const texts = tokenTexts(tokens);
    const intact = texts.length === 1 && texts[0] === term.toLowerCase();
    if (!intact && (texts.some(isPlaceholder) || (texts.some(isPunctuation) && !texts.some(isWord)))) {
      return [];
    }
  }
  const hashes: number[] = [];
  for (let index = 0; index < tokens.count; index++) {
    hashes.push(tokens.hashes[index]);
  }
  return hashes;
}
