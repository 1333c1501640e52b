import { applyChanges, lookUp, type RowChanges, type Sql } from '../sql.js';
import { authorKey, type AuthorKey } from './keys.js';
import type { FirstMessage } from './participations.js';

/** Whether an author counts as a bot, and why. */
export interface AuthorStanding extends AuthorKey {
  readonly messages: number;
  readonly bot: boolean;
  readonly reason: string;
}

export interface AuthorRow extends AuthorStanding {
  /** The sum of the author's participations. */
  readonly tally: Record<string, number>;
  /** Their first message in each channel, earliest first. */
  readonly firsts: readonly FirstMessage[];
}

const table = 'threadsense.authors';
const standing = 'project, author, messages, bot, reason';

export class AuthorTable {
  constructor(private readonly sql: Sql) {}

  find(keys: readonly AuthorKey[]): Promise<AuthorRow[]> {
    return lookUp(this.sql, table, `${standing}, tally::json, firsts::json`, keys, authorKey);
  }

  change(changes: RowChanges<AuthorRow>): Promise<void> {
    return applyChanges<AuthorRow>(this.sql, table, changes, authorKey, {
      messages: ['integer', (row) => row.messages],
      bot: ['boolean', (row) => row.bot],
      reason: ['text', (row) => row.reason],
      tally: ['text', (row) => JSON.stringify(row.tally)],
      firsts: ['text', (row) => JSON.stringify(row.firsts)],
    });
  }

  bots(project?: string): Promise<AuthorStanding[]> {
    return this.sql.query(
      `select ${standing} from ${table} where bot and project = coalesce($1, project)
       order by project, messages desc, author`,
      [project ?? null],
    );
  }

  /** Remembers a digest of a name whose messages are never to be stored. */
  async forget(digest: string): Promise<void> {
    await this.sql.query('insert into threadsense.forgotten_authors values ($1) on conflict do nothing', [digest]);
  }

  async forgotten(): Promise<Set<string>> {
    const rows = await this.sql.query<{ digest: string }>('select digest from threadsense.forgotten_authors');
    return new Set(rows.map(({ digest }) => digest));
  }
}
