import type { AuthorJudge } from '@threadsense/provider-api';
import { byTime } from '@threadsense/provider-api/runtime';
import type { AuthorRow, Database, FirstMessage, Participation } from '@threadsense/store';
import type { Policy, ThreadKey, Transaction } from '@threadsense/store';
import { groupBy, indexBy, within } from '../keys.js';
import { botVerdict, counts } from './bot-policy.js';
import { difference } from './difference.js';
import { authorKeyOf, type KnownAuthors } from './known-authors.js';
import type { FreshParticipation, Tally } from './participations.js';

/**
 * Keeps the facts that span threads: who is a bot, and which message is each author's first. Other threads that such a
 * fact has changed for are queued. Gives the authors of these threads, by project and name.
 */
export async function updateAuthors(
  transaction: Transaction,
  { threads, involved, before, participations }: KnownAuthors,
  fresh: readonly FreshParticipation[],
  policy: Policy,
  judge: AuthorJudge,
): Promise<Map<string, Map<string, AuthorRow>>> {
  const changes = difference(participations, fresh, (row) => within(authorKeyOf(row), row.thread), isSame);
  void transaction.meanwhile(transaction.participations.change(changes));
  const gains = groupBy([...changes.added, ...changes.changed], authorKeyOf);
  const losses = groupBy([...changes.replaced, ...changes.removed], authorKeyOf);
  // An author who only gained can only have gained an earlier first message, so the table need not be asked.
  const losers = [...losses.values()].map(([participation]) => participation);
  const storedFirsts = groupBy(await transaction.participations.firstMessages(losers), authorKeyOf);

  const after = [...involved].flatMap(([key, { project, author }]) => {
    const gained = gains.get(key) ?? [];
    const tally = changedTally(before.get(key)?.tally, gained, losses.get(key) ?? []);
    const candidates = losses.has(key)
      ? (storedFirsts.get(key) ?? [])
      : [...(before.get(key)?.firsts ?? []), ...gained];
    const messages = tally[counts.messages];
    const { bot, reason } = botVerdict(author, tally, policy, judge);
    return messages ? [{ project, author, messages, bot, reason, tally, firsts: firstInEachChannel(candidates) }] : [];
  });
  const authors = difference<AuthorRow, AuthorRow>([...before.values()], after, authorKeyOf, (a, b) => {
    return a.reason === b.reason && !gains.has(authorKeyOf(a)) && !losses.has(authorKeyOf(a));
  });
  void transaction.meanwhile(transaction.authors.change(authors));
  void transaction.meanwhile(queueConsequences(transaction, threads, before, authors.changed));
  const byProject = groupBy(after, ({ project }) => project);
  return new Map([...byProject].map(([project, rows]) => [project, indexBy(rows, ({ author }) => author)]));
}

function isSame(a: Participation, b: Participation): boolean {
  return a.tally === b.tally && a.channel === b.channel && a.id === b.id && a.time === b.time;
}

function changedTally(
  old: Tally | undefined,
  gains: readonly FreshParticipation[],
  losses: readonly Participation[],
): Tally {
  // Without a prototype it is a hash table. V8 would otherwise make a class for each author's set of names.
  const tally = Object.assign(Object.create(null) as Tally, old);
  const add = (count: number, name: string): number => (tally[name] = (tally[name] ?? 0) + count);
  gains.forEach((gain) => gain.counts.forEach(add));
  for (const loss of losses) {
    Object.entries(JSON.parse(loss.tally) as Tally).forEach(([name, count]) => add(-count, name));
  }
  // A count that fell to zero must look like one that never rose.
  return losses.length > 0 ? Object.fromEntries(Object.entries(tally).filter(([, count]) => count !== 0)) : tally;
}

function firstInEachChannel(candidates: readonly FirstMessage[]): FirstMessage[] {
  const byChannel = groupBy(candidates.toSorted(byTime), ({ channel }) => channel);
  return [...byChannel.values()].map(([{ channel, thread, id, time }]) => ({ channel, thread, id, time }));
}

async function queueConsequences(
  transaction: Database,
  current: readonly ThreadKey[],
  before: Map<string, AuthorRow>,
  changed: readonly AuthorRow[],
): Promise<void> {
  const flipped: AuthorRow[] = [];
  const threads = new Map<string, ThreadKey>();
  for (const author of changed) {
    const old = before.get(authorKeyOf(author));
    if (old && old.bot !== author.bot) {
      flipped.push(author);
    } else if (old && JSON.stringify(old.firsts) !== JSON.stringify(author.firsts)) {
      for (const { thread } of [...old.firsts, ...author.firsts]) {
        threads.set(within(author.project, thread), { project: author.project, thread });
      }
    }
  }
  current.forEach(({ project, thread }) => threads.delete(within(project, thread)));
  await Promise.all([transaction.queue.add([...threads.values()]), transaction.queue.addThreadsOf(flipped)]);
}
