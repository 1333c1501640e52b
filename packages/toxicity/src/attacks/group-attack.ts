import { WordSet } from '@threadsense/classifier-kit';
import type { Tokens } from '@threadsense/text-normalisation';
import { namesGroupAt, slurNames } from './group-names.js';
import { negations, sentenceEnds } from './grammar.js';
import { belittling, names } from './insults.js';

const hostile = new WordSet(
  names,
  belittling,
  `hate despise loathe detest kill killed die shoot shot hang hanged gas gassed burn murder lynch exterminate exterminated
  deport deported ban banned barred kicked rid fuck fucking ruin ruined ruining dim inferior lazy disgust filthy dirty evil
  sick vermin leeches savages animals apes dogs rats cockroaches filth subhuman freaks perverts predators degenerates
  terrorists criminals rapists thieves cheats scammers plague cancer disease abomination defective unnatural kitchen`,
);
/** These are hostile after a negation, as in "do not belong". */
const accepting = new WordSet(
  'allowed permitted belong place business welcome trust trusted hire hired human smart capable',
);
/** After the name, a hostile word is about the group only past one of these: "women hate this font" is no attack. */
const predicates = new WordSet('are is were should must deserve would make ruin ruined');
/** After these, the group is who suffers, as in "useless for blind people". */
const onBehalf = new WordSet('for to by against towards');
/** A sentence with one of these is about abuse. */
const reporting =
  new WordSet(`harassment harassing discrimination racism racist sexism sexist antisemitic homophobic speech
  slur slurs insult insults insulting jokes stereotype stereotypes conduct offensive calling called saying said`);

/** In tokens: how far a negation reaches, and how far before and after the group's name an attack may be. */
const [negationReach, reachBefore, reachAfter] = [3, 4, 10];

function isAttackedAt({ count, hashes }: Tokens, name: number): boolean {
  let first = name;
  while (first > Math.max(0, name - reachAfter) && !sentenceEnds.has(hashes[first - 1])) {
    first--;
  }
  const isSlur = slurNames.has(hashes[name]);
  let [isAttack, isLinked, negatedUntil] = [isSlur, false, -1];
  for (let at = first; at < Math.min(count, name + reachAfter + 1) && !sentenceEnds.has(hashes[at]); at++) {
    const word = hashes[at];
    if (reporting.has(word) || (at === name - 1 && onBehalf.has(word) && !isSlur)) {
      return false;
    }
    isLinked ||= at > name && predicates.has(word);
    if (at >= name - reachBefore) {
      isAttack ||= at <= negatedUntil ? accepting.has(word) : hostile.has(word) && (at < name || isLinked);
    }
    negatedUntil = negations.has(word) ? at + negationReach : negatedUntil;
  }
  return isAttack;
}

/** Whether this token is a slur, or the name of a group that a hostile word is said of. */
export function attacksGroupAt(tokens: Tokens, at: number): boolean {
  return namesGroupAt(tokens, at) && isAttackedAt(tokens, at);
}
