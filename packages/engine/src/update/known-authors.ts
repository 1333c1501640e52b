import type { AuthorKey, AuthorRow, Database, Participation, ThreadKey } from '@threadsense/store';
import { indexBy, within } from '../keys.js';
import type { ThreadGroup } from './read-threads.js';

export const authorKeyOf = ({ project, author }: AuthorKey): string => within(project, author);

/** What is stored about those who write, or used to write, in some threads. */
export interface KnownAuthors {
  readonly threads: readonly ThreadKey[];
  /** By `authorKeyOf`, as is `before`, which has those of them who are stored. */
  readonly involved: Map<string, AuthorKey>;
  readonly before: Map<string, AuthorRow>;
  readonly participations: readonly Participation[];
}

export async function readKnownAuthors(database: Database, { keys, threads }: ThreadGroup): Promise<KnownAuthors> {
  const writers = threads.flatMap((messages) => [...indexBy(messages, ({ author }) => author).values()]);
  const involved = indexBy<AuthorKey>(writers, authorKeyOf);
  const [participations, present] = await Promise.all([
    database.participations.ofThreads(keys),
    database.authors.find([...involved.values()]),
  ]);
  const gone = indexBy(
    participations.filter((each) => !involved.has(authorKeyOf(each))),
    authorKeyOf,
  );
  gone.forEach((author, key) => involved.set(key, author));
  const before = indexBy([...present, ...(await database.authors.find([...gone.values()]))], authorKeyOf);
  return { threads: keys, involved, before, participations };
}
