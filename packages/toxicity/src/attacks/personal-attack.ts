import { WordSet } from '@threadsense/classifier-kit';
import { hashToken, type Tokens } from '@threadsense/text-normalisation';
import { clauseEnds, isExcused, links, plurals, subjectOf, wordAt } from './grammar.js';
import { belittling, curses, names } from './insults.js';

const reader = new WordSet("you u ya yall y'all");
const roles = 'maintainer dev developer author team mod moderator admin reviewer owner guy dude';
const people = new WordSet(reader, roles, plurals(roles), 'he she');
const conditions = new WordSet('if unless when whether');
/** After a name, these make it a figure of speech or the author's own. */
const softeners = new WordSet("proof guide 's check test light mode here");

/** Each is an attack only as a clause of its own, unlike "shut up the compiler". */
const dismissals =
  `shut up,shut your mouth,shut your face,screw you,piss off,bugger off,sod off,get bent,get stuffed,go to hell,
  rot in hell,burn in hell,drop dead,go die,eat shit,bite me,get a life,grow a brain,you suck,kill yourself,hang yourself,
  kill yourselves,kiss my ass,up your ass,up yours,hope you die,i hope you die,shame on you`
    .split(/,\s*/)
    .map((phrase) => phrase.split(' '));
const dismissalEnds = new WordSet(dismissals.map((words) => words.at(-1)).join(' '));
const dismissalHashes = dismissals.map((words) => words.map((word) => hashToken(word)).reverse());
const beforeOrder = new WordSet(clauseEnds, 'just so oh now go please and then kindly can should');
const afterDismissal = new WordSet(clauseEnds, 'and you already at');
const cursed = new WordSet(reader, 'off your yourself yourselves');

/** A personal attack is found at one of these. */
export const personalWords = new WordSet(names, belittling, curses, dismissalEnds);

function endsDismissal(tokens: Tokens, at: number): boolean {
  return (
    dismissalEnds.has(wordAt(tokens, at)) &&
    afterDismissal.has(wordAt(tokens, at + 1)) &&
    dismissalHashes.some(
      (words) =>
        words.every((word, back) => wordAt(tokens, at - back) === word) &&
        beforeOrder.has(wordAt(tokens, at - words.length)) &&
        !isExcused(tokens, at - words.length + 1),
    )
  );
}

/** "You are a fool", "are you stupid?" and ", you fool", but not "it gives you garbage" or "if you are lazy". */
function isSaidOfPerson(tokens: Tokens, word: number): boolean {
  const { at, isLinked } = subjectOf(tokens, word);
  const [before, subject] = [wordAt(tokens, at - 1), wordAt(tokens, at)];
  return isLinked
    ? people.has(subject) && !conditions.has(before)
    : reader.has(subject) && (links.has(before) || clauseEnds.has(before));
}

/** Whether this token calls someone a name, or curses or dismisses the reader. */
export function attacksPersonAt(tokens: Tokens, at: number): boolean {
  const [word, next] = [wordAt(tokens, at), wordAt(tokens, at + 1)];
  if (names.has(word)) {
    return !softeners.has(next) && !isExcused(tokens, at);
  }
  if (curses.has(word)) {
    return cursed.has(next) && !isExcused(tokens, at);
  }
  return (belittling.has(word) && isSaidOfPerson(tokens, at)) || endsDismissal(tokens, at);
}
