import type { AuthorJudge } from '@threadsense/provider-api';
import type { Policy } from '@threadsense/store';

/** The counts that the engine keeps in an author's tally, named so that they meet none of the judge's. */
export const counts = { messages: '#', typedBot: '#bot', typedHuman: '#human' } as const;

/** GitHub's own bots, as `gh` and the web pages name them: without `[bot]` or a type. Copilot writes like a person. */
const gitHubBots = ['Copilot', 'copilot-pull-request-reviewer', 'copilot-swe-agent', 'dependabot', 'github-actions'];

/** Who counts as a bot, for all metrics alike. The first rule that speaks decides. */
export function botVerdict(
  author: string,
  tally: Readonly<Record<string, number>>,
  { bots, people }: Policy,
  judge: AuthorJudge,
): { bot: boolean; reason: string } {
  if (author === 'ghost') {
    return { bot: false, reason: "GitHub's name for deleted accounts" };
  }
  // A whole name beats a pattern. Otherwise people win, since calling a person a bot hides them.
  const listedBot = bots.includes(author) ? !people.includes(author) : undefined;
  if (!listedBot && people.some((pattern) => matches(author, pattern))) {
    return { bot: false, reason: "on the operator's list of people" };
  }
  if (bots.some((pattern) => matches(author, pattern))) {
    return { bot: true, reason: "on the operator's list of bots" };
  }
  if (tally[counts.typedBot] || tally[counts.typedHuman]) {
    const bot = Boolean(tally[counts.typedBot]);
    return { bot, reason: `authorType is ${bot ? 'bot' : 'human'}` };
  }
  if (author.endsWith('[bot]')) {
    return { bot: true, reason: 'the name ends in [bot]' };
  }
  if (gitHubBots.includes(author)) {
    return { bot: true, reason: "the name of one of GitHub's own bots" };
  }
  const { bot, reason } = judge.judge(tally);
  return { bot, reason: `bot detector: ${reason}` };
}

/** Only `*` is special: a glob library would read the brackets of `dependabot[bot]` as a class. */
function matches(name: string, pattern: string): boolean {
  const [head, ...rest] = pattern.split('*');
  const tail = rest.pop();
  if (tail === undefined || !name.startsWith(head)) {
    return name === pattern;
  }
  let position = head.length;
  for (const part of rest) {
    const found = name.indexOf(part, position);
    if (found < 0) {
      return false;
    }
    position = found + part.length;
  }
  return name.length - tail.length >= position && name.endsWith(tail);
}
