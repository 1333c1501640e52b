import type { Random } from '@threadsense/evaluation';

const verdicts =
  `ACK, NACK, utACK, tACK, re-ACK, reACK, crACK, Concept ACK, Code review ACK, Code-review ACK, LGTM, SGTM, PTAL, WFM, WIP, TBD,
  FYI, IMO, TIL, OK, DONE, FIXED, THANKS, WTF, OMG, LOL, NO, r+, +1, -1, +100, Reviewed, Rebased, Fixed in, Done in`.split(
    /,\s+/,
  );
const faces =
  String.raw`:) :-) :D :-D ;) :( :-( :'( :P :/ <3 ^^ ^_^ \o/ xD -_- ¯\_(ツ)_/¯ :+1: :tada: :smile: 👍 🎉 😦 ❤️ 🙏`.split(
    ' ',
  );
const exclamations = '/cc cc ouch oops yay wow hmm ugh nice thanks sorry meh argh yep nope @user +1 !!! ???'.split(' ');

const commands =
  `npm install, npm run, yarn add, pip install, sudo apt-get install, brew install, cargo install, go get, gem install,
  git checkout, git clone, git pull origin, docker run, docker pull, kubectl get, cd, mkdir, rm -rf`.split(/,\s+/);
const operands =
  'build test main master server app react numpy requests nginx redis openssl pods example . -v --force'.split(' ');

const starred = [
  'ls *.c',
  'rm *.o',
  'cp *.so lib',
  'git add *',
  'int **argv',
  'char *name',
  'void *p',
  'n**2',
  'y = a**b',
];

/** Commands that are all plain words, and so would pass for remarks, and code that would pass for masked swearing. */
export function shortCommands(random: Random, count: number): string[] {
  const command = (): string => `${pickFrom(random, commands)} ${pickFrom(random, operands)}`;
  return Array.from({ length: count }, (_, index) => (index % 5 === 0 ? pickFrom(random, starred) : command()));
}

const pickFrom = (random: Random, items: readonly string[]): string => items[random.integer(items.length)];

/** Whole messages that hold few letters or none, and that no line corpus has: reviewers' verdicts, and faces. */
export function shortRemarks(random: Random, count: number): string[] {
  const pick = (items: readonly string[]): string => pickFrom(random, items);
  const several = (item: string): string => Array.from({ length: 1 + random.integer(4) }, () => item).join(' ');
  const commit = (length: number): string => Array.from({ length }, () => random.integer(16).toString(16)).join('');
  const forms = [
    () => pick(verdicts) + pick(['', '.', '!', ` ${pick(faces)}`]),
    () => `${pick(verdicts)} ${commit(random.next() < 0.5 ? 7 : 40)}${pick(['', '', '.', ', thanks'])}`,
    () => pick(verdicts),
    () => several(pick(faces)),
    () => `${pick(exclamations)} ${several(pick(faces))}`,
    () => `${pick(faces)} ${pick(exclamations)} ${pick(exclamations)}`,
  ];
  return Array.from({ length: count }, (_, index) => forms[index % forms.length]());
}

const swearWords = 'fuck fucking fucked shit bullshit ass asshole bitch damn crap dick bastard'.split(' ');
const curses =
  `_, _!, _ you, _ you!, _ off, _ this, _ it, you _, oh _, what the _, _ u, holy _, this is _, _ that, go _ yourself,
  _ me, _ no, piece of _, stupid _, _ this _`.split(/,\s+/);

/** Swearing with some letters masked, whose marks would pass for operators. */
export function maskedCurses(random: Random, count: number): string[] {
  const masked = (): string => {
    const word = pickFrom(random, swearWords);
    const mask = pickFrom(random, ['*', '*', '*', '#', '@#$%!&*']);
    const end = 2 + random.integer(word.length - 1);
    return word[0] + mask.repeat(word.length).slice(0, end - 1) + word.slice(end);
  };
  return Array.from({ length: count }, () => {
    const curse = pickFrom(random, curses).replace(/_/g, masked);
    return pickFrom(random, [curse, curse, curse[0].toUpperCase() + curse.slice(1), curse.toUpperCase()]);
  });
}
