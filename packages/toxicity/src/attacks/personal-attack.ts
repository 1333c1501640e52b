import { scopeWords, WordSet } from '@threadsense/classifier-kit';
import type { Tokens } from '@threadsense/text-normalisation';
import { plurals, sentenceEnds } from './grammar.js';

const nouns = `idiot moron imbecile cretin asshole arsehole jackass dumbass dipshit dickhead shithead douchebag scumbag
  wanker twat cunt motherfucker fuckwit retard`;
/** These have harmless senses too, so they count only after "you are". */
const belittling =
  new WordSet(`stupid dumb incompetent clueless ignorant pathetic useless worthless retarded brainless braindead
  delusional idiotic moronic joke clown clowns fool fools loser losers liar jerk dick prick bitch bastard`);
const names = new WordSet(nouns, plurals(nouns), 'stfu kys');
const curses = new WordSet('fuck f*** f**k f*ck');
const violence = new WordSet('kill hang');
const mayAttack = new WordSet(names, belittling, curses, violence);

const excuses = new WordSet(scopeWords.negation, 'i me myself am');
const reader = new WordSet('you u');
const fillers = new WordSet('are a an so too all such just being people guys really complete total completely fucking');
const cursed = new WordSet('you u off');
const self = new WordSet('yourself yourselves');
const proof = new WordSet('proof');

/** How far back a negation or the author's "I" excuses a name, in tokens. */
const excuseReach = 6;

function isExcused({ hashes }: Tokens, name: number): boolean {
  for (let at = name - 1; at >= Math.max(0, name - excuseReach); at--) {
    if (sentenceEnds.has(hashes[at]) || excuses.has(hashes[at])) {
      return excuses.has(hashes[at]);
    }
  }
  return false;
}

function followsReader({ hashes }: Tokens, word: number): boolean {
  let at = word - 1;
  while (at > Math.max(0, word - excuseReach) && fillers.has(hashes[at])) {
    at--;
  }
  return at >= 0 && reader.has(hashes[at]);
}

/** Whether this token calls someone a name or curses the reader. */
export function attacksPersonAt(tokens: Tokens, at: number): boolean {
  const word = tokens.hashes[at];
  if (!mayAttack.has(word)) {
    return false;
  }
  const next = at + 1 < tokens.count ? tokens.hashes[at + 1] : 0;
  if (curses.has(word) || violence.has(word)) {
    return (self.has(next) || (curses.has(word) && cursed.has(next))) && !isExcused(tokens, at);
  }
  return names.has(word) ? !isExcused(tokens, at) && !proof.has(next) : followsReader(tokens, at);
}
