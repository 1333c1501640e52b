import { channels, type Channel } from '@threadsense/messages';
import { batch, type Columns } from '../batch.js';
import { applyChanges, asTime, lookUp, type RowChanges, type Sql } from '../sql.js';
import { authorKey, threadKey, type AuthorKey, type ThreadKey } from './keys.js';

/** An author's earliest message in a thread or a channel. */
export interface FirstMessage {
  readonly channel: Channel;
  readonly thread: string;
  readonly id: string;
  readonly time: number;
}

/** What one thread adds to what is known of one author. Keeping it lets a change be subtracted exactly. */
export interface Participation extends AuthorKey, FirstMessage {
  /** JSON of named counts. */
  readonly tally: string;
}

const table = 'threadsense.participations';
const key: Columns<Participation> = { ...threadKey, ...authorKey };
const first = `project, author, channel, thread, first_id as id, ${asTime('first_at')} as time`;

export class ParticipationTable {
  constructor(private readonly sql: Sql) {}

  ofThreads(keys: readonly ThreadKey[]): Promise<Participation[]> {
    return lookUp(this.sql, table, `${first}, tally`, keys, threadKey);
  }

  change(changes: RowChanges<Participation>): Promise<void> {
    return applyChanges(this.sql, table, changes, key, {
      channel: ['text', (row) => row.channel],
      first_at: ['time', (row) => row.time],
      first_id: ['text', (row) => row.id],
      tally: ['text', (row) => row.tally],
    });
  }

  /** Each author's earliest messages in each channel: more than one where their times are equal. */
  async firstMessages(authors: readonly AuthorKey[]): Promise<(AuthorKey & FirstMessage)[]> {
    if (authors.length === 0) {
      return [];
    }
    const { select, parameters } = batch(authors, authorKey, 2);
    return this.sql.query(
      `select found.* from (${select}) as wanted, unnest($1::text[]) as each(name), lateral (
         select ${first} from ${table}
         where project = wanted.project and author = wanted.author and channel = each.name
         order by first_at fetch first row with ties
       ) as found`,
      [channels, ...parameters],
    );
  }
}
