import type { SingleLabelAnnotation } from '@threadsense/messages';
import type { AuthorJudge } from '@threadsense/provider-api';
import { byTime } from '@threadsense/provider-api/runtime';
import type { Participation, StoredMessage } from '@threadsense/store';
import { automatedKey } from '../composition.js';
import { counts } from './bot-policy.js';
import type { LoadedThread } from './loaded-thread.js';

export type Tally = Record<string, number>;

/** With its tally still at hand as a map: objects with ever other keys are slow to make and to read. */
export interface FreshParticipation extends Participation {
  readonly counts: ReadonlyMap<string, number>;
}

/** What a thread says about each of its authors. */
export function participationsIn(
  { project, thread, channel, messages }: LoadedThread,
  judge: AuthorJudge,
): FreshParticipation[] {
  const authors = new Map<string, { first: StoredMessage; tally: Map<string, number> }>();
  messages.forEach(({ stored, annotations }, index) => {
    const { author, authorType, time } = stored;
    const known = authors.get(author) ?? { first: stored, tally: new Map<string, number>() };
    authors.set(author, known);
    if (byTime(stored, known.first) < 0) {
      known.first = stored;
    }
    const { tally } = known;
    add(tally, counts.messages, 1);
    if (authorType) {
      add(tally, authorType === 'bot' ? counts.typedBot : counts.typedHuman, 1);
    }
    const traits = JSON.parse(stored.traits) as number[] | null;
    const automated = (annotations[automatedKey] as Partial<SingleLabelAnnotation> | undefined)?.scores?.bot;
    if (traits && automated !== undefined) {
      const delay = index > 0 ? Math.max(0, time - messages[index - 1].stored.time) / 1000 : undefined;
      const evidence = judge.evidence({ traits, time, delay, automated });
      for (const name in evidence) {
        add(tally, name, evidence[name]);
      }
    }
  });
  return [...authors].map(([author, { first, tally }]) => {
    return { project, thread, author, channel, id: first.id, time: first.time, tally: toJson(tally), counts: tally };
  });
}

function add(tally: Map<string, number>, name: string, count: number): void {
  if (count !== 0) {
    tally.set(name, (tally.get(name) ?? 0) + count);
  }
}

function toJson(tally: ReadonlyMap<string, number>): string {
  const members: string[] = [];
  tally.forEach((count, name) => members.push(`${JSON.stringify(name)}:${Number.isFinite(count) ? count : null}`));
  return `{${members.join()}}`;
}
