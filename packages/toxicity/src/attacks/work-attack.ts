import { WordSet } from '@threadsense/classifier-kit';
import { hashToken, type Tokens } from '@threadsense/text-normalisation';
import { isExcused, isOwn, plurals, subjectOf, wordAt } from './grammar.js';
import { filth } from './insults.js';

const nouns = `code codebase patch pr project app application software program tool plugin extension framework api sdk
  package product release update design implementation doc documentation engine editor ui idea answer review work repo`;
const works = new WordSet(nouns, plurals(nouns), 'library libraries');

/** "The value is garbage" is a diagnosis, so these count only when said of a piece of work. */
const refuse = new WordSet(
  'garbage trash junk rubbish joke disgrace embarrassment abomination pathetic worthless dumpster',
);
const epithets = new WordSet(
  filth,
  'shitty shittiest crappy retarded moronic idiotic braindead pathetic fucking goddamn',
);
const heaps = new WordSet('piece pieces pile heap load crock sack full');
const of = hashToken('of');

/** An attack on someone's work is found at one of these. */
export const workWords = new WordSet(refuse, epithets);

/** Whether this token curses a piece of work: "a pile of crap", "this library is garbage", "your shitty patch". */
export function attacksWorkAt(tokens: Tokens, at: number): boolean {
  const word = wordAt(tokens, at);
  if (!workWords.has(word) || isExcused(tokens, at) || isOwn(tokens, at)) {
    return false;
  }
  const { at: subject, isLinked } = subjectOf(tokens, at);
  return (
    (epithets.has(word) && works.has(wordAt(tokens, at + 1))) ||
    (filth.has(word) && (isLinked || (wordAt(tokens, at - 1) === of && heaps.has(wordAt(tokens, at - 2))))) ||
    (refuse.has(word) && isLinked && works.has(wordAt(tokens, subject)))
  );
}
