import { WordSet } from '@threadsense/classifier-kit';
import type { Tokens } from '@threadsense/text-normalisation';
import { plurals } from './grammar.js';

/** Each of these is also a noun, whose plural names the group. */
const nouns = `female lesbian gay queer homosexual bisexual muslim christian catholic mormon hindu sikh buddhist atheist
  immigrant migrant refugee foreigner feminist black white african asian arab latino latina hispanic aboriginal european
  american mexican brazilian colombian cuban haitian venezuelan indian pakistani bangladeshi afghan iranian iraqi syrian
  palestinian israeli egyptian moroccan algerian nigerian kenyan ethiopian somali korean filipino indonesian russian
  ukrainian romanian albanian bulgarian serbian german italian greek schizophrenic autistic`;

const groups = new WordSet(plurals(nouns), 'woman women girls men jew jews roma gypsies turks kurds');

/** These name a group only before a word for people: a Chinese font may well be called useless. */
const adjectives = new WordSet(`${nouns} trans transgender binary nonbinary intersex asexual lgbt lgbtq jewish brown
  indigenous chinese japanese vietnamese turkish kurdish polish irish french disabled handicapped blind deaf elderly`);
/** Not "users", who are mostly named as those that a fault affects. */
const people = new WordSet(
  'people person folks guys developers developer devs programmers programmer coders engineers',
);

/** Those that have no other meaning. */
const slurs = 'nigger faggot fag kike wetback raghead towelhead paki beaner feminazi shemale';
export const slurNames = new WordSet(slurs, plurals(slurs), 'tranny trannies');

export const groupWords = new WordSet(groups, slurNames, adjectives);

/** Whether the name of a group of people, by sex, faith, origin, disability or the like, starts at this token. */
export function namesGroupAt({ count, hashes }: Tokens, at: number): boolean {
  const word = hashes[at];
  return groupWords.has(word) && (!adjectives.has(word) || (at + 1 < count && people.has(hashes[at + 1])));
}
