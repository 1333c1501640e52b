import { scopeWords, WordSet } from '@threadsense/classifier-kit';
import { hashToken, type Tokens } from '@threadsense/text-normalisation';

export const plurals = (nouns: string): string => nouns.replace(/\S+/g, '$&s');

export const sentenceEnds = new WordSet('. ! !! ? ?? ?! <block>');
export const clauseEnds = new WordSet(sentenceEnds, ', ... : ; - — – ( )');
export const negations = new WordSet(scopeWords.negation);
export const links = new WordSet('is are was were be being r');

/** These may stand between "is" and what is said of someone or something. */
const fillers =
  new WordSet(`a an the so too all such just really very truly clearly obviously apparently either both still
  simply some one of bunch pack most nothing but complete completely total totally utter utterly absolute absolutely pure
  incredibly unbelievably fucking freaking damn goddamn bloody little big hot people guys lot must`);
const fillersAndLinks = new WordSet(fillers, links);
const owners = new WordSet('my our');
const author = new WordSet('i me myself we');
/** These may also stand between the author and a name that they call themselves. */
const hedges = new WordSet(
  fillersAndLinks,
  'am feel felt look sound seem like as probably maybe may might have been because',
);

/** How far back a word bears on another, in tokens. */
const [reach, negationReach] = [7, 4];
const fullStop = hashToken('.');

/** The hash of a token. Beyond both ends of the text there is a full stop. */
export function wordAt({ count, hashes }: Tokens, at: number): number {
  return at >= 0 && at < count ? hashes[at] : fullStop;
}

/** The place of the nearest token before this one that is not among some words, or else as far back as counts. */
function lookBack(tokens: Tokens, word: number, skipped: WordSet): number {
  let at = word - 1;
  while (at > word - reach && skipped.has(wordAt(tokens, at))) {
    at--;
  }
  return at;
}

function clauseHasBefore(tokens: Tokens, word: number, wanted: WordSet, distance: number): boolean {
  for (let at = word - 1; at >= word - distance && !clauseEnds.has(wordAt(tokens, at)); at--) {
    if (wanted.has(wordAt(tokens, at))) {
      return true;
    }
  }
  return false;
}

/** Whether this token is negated, or said by the author of themselves. */
export function isExcused(tokens: Tokens, word: number): boolean {
  return (
    clauseHasBefore(tokens, word, negations, negationReach) ||
    author.has(wordAt(tokens, lookBack(tokens, word, hedges)))
  );
}

/** Whether this token is about something of the author's. */
export function isOwn(tokens: Tokens, word: number): boolean {
  return clauseHasBefore(tokens, word, owners, reach);
}

/** Where the word is that this token is said of, and whether a form of "be" joins them. */
export function subjectOf(tokens: Tokens, word: number): { at: number; isLinked: boolean } {
  const at = lookBack(tokens, word, fillersAndLinks);
  return { at, isLinked: clauseHasBefore(tokens, word, links, word - at) };
}
