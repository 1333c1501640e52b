import { WordSet } from '@threadsense/classifier-kit';
import { plurals } from './grammar.js';

const plainNames = `idiot moron imbecile cretin asshole arsehole asshat assclown asswipe dumbfuck dipshit dickhead dickwad
  shithead shitbag shitstain douche douchebag scumbag wanker tosser twat cunt fucker motherfucker fuckwit fuckface fuckhead
  fucktard retard jerkoff jackoff halfwit dimwit nitwit numbskull bonehead blockhead knucklehead meathead airhead pinhead
  buffoon simpleton dolt oaf pillock bellend knobhead numpty lowlife charlatan crybaby dingbat schmuck`;

/** Names that are an insult to whoever is meant. */
export const names = new WordSet(
  plainNames,
  plurals(plainNames),
  'jackass jackasses dumbass dumbasses smartass ignoramus numbnuts dumbshit stfu gtfo kys',
);

const otherNames = `joke clown fool loser liar jerk dick prick bastard fraud amateur monkey troll coward hypocrite parasite
  muppet bozo dunce lunatic psycho creep pig donkey maggot weasel snowflake noob brat prat egomaniac narcissist failure`;

/** These have harmless senses too, so they count only when said of a person. */
export const belittling = new WordSet(
  otherNames,
  plurals(otherNames),
  `stupid stupidest dumb dumber dumbest incompetent clueless ignorant pathetic useless worthless retarded brainless braindead
  delusional idiotic moronic inept arrogant laziest obtuse dense thick hopeless insufferable illiterate talentless
  spineless gutless witless smug pompous obnoxious disgusting toxic childish deranged unemployable bitch bitches ass arse
  scum trash garbage shit shits fucks disgrace embarrassment`,
);

/** Profanity that can be said of someone's work. */
export const filth = new WordSet('shit shite dogshit horseshit bullshit crap shitshow clusterfuck sh*t s***');

export const curses = new WordSet('fuck f*** f**k f*ck fck fuk');
