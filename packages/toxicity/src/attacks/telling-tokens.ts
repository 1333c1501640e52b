import type { Document, Tokens } from '@threadsense/text-normalisation';
import { abuseIn, type Mark } from './abuse.js';
import { clauseEnds, sentenceEnds, wordAt } from './grammar.js';

/**
 * What the toxicity model reads. Of a message with an attack, that is only the attacking sentences, since calm ones do
 * not make up for them. Harmless oaths are left out, and their feature stands for them.
 */
export function tellingTokens({ tokens }: Document): Tokens {
  const marks = abuseIn(tokens);
  if (marks.length === 0) {
    return tokens;
  }
  const places = marks[0].kind === 'harmlessOath' ? placesWithout(tokens, marks) : sentencesWith(tokens, marks);
  const [hashes, starts, ends] = [tokens.hashes, tokens.starts, tokens.ends].map((all) => places.map((at) => all[at]));
  return { text: tokens.text, count: places.length, hashes, starts, ends };
}

/** The comma after an oath goes with it, or the model would learn to know the oath by that. */
function placesWithout(tokens: Tokens, marks: readonly Mark[]): number[] {
  const left = new Set(marks.flatMap(({ at }) => (clauseEnds.has(wordAt(tokens, at + 1)) ? [at, at + 1] : [at])));
  return Array.from({ length: tokens.count }, (_, at) => at).filter((at) => !left.has(at));
}

function sentencesWith(tokens: Tokens, marks: readonly Mark[]): number[] {
  const places = [];
  let next = 0;
  for (const mark of marks) {
    if (mark.at >= next) {
      next = mark.at;
      while (!sentenceEnds.has(wordAt(tokens, next - 1))) {
        next--;
      }
      do {
        places.push(next++);
      } while (next < tokens.count && !sentenceEnds.has(tokens.hashes[next - 1]));
    }
  }
  return places;
}
