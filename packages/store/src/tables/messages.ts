import { batch } from '../batch.js';
import { asTime, lookUp, matching, pages, type Sql } from '../sql.js';
import { messageKey, threadKey, type MessageKey, type ThreadKey } from './keys.js';
import { analysisColumns, rankColumns, versionColumns } from './message-rows.js';
import type { Analysis, MessageVersion, Rank, StoredMessage, StoredText } from './message-rows.js';

const table = 'threadsense.messages';
const rank = 'rank_time as "rankTime", rank_hash as "rankHash"';

/** Whether an error says that a message which was written as new has been stored meanwhile. */
export function isAlreadyStored(error: unknown): boolean {
  const { code, constraint } = error as { code?: string; constraint?: string };
  return code === '23505' && constraint === 'messages_pkey';
}

export class MessageTable {
  constructor(private readonly sql: Sql) {}

  /** The rank and author of those of these messages that are stored. A deleted one has no author. */
  heads(keys: readonly MessageKey[]): Promise<(MessageKey & Rank & { author: string | null })[]> {
    return lookUp(this.sql, table, `project, id, author, ${rank}`, keys, messageKey);
  }

  /**
   * Keeps each version that outranks the stored one, and queues the threads that it joins and leaves. Gives how many
   * were kept. Pass each message once, in a fixed order, so that concurrent writers cannot deadlock.
   * @param allNew makes it a fifth quicker, but if one is stored after all, it fails as `isAlreadyStored` tells.
   */
  async write(versions: readonly MessageVersion[], generation: number, allNew = false): Promise<number> {
    const columns = versionColumns(generation);
    const { names, select, parameters } = batch(versions, columns);
    const changes = Object.keys(columns).map((name) => `${name} = excluded.${name}`);
    const onConflict = `on conflict (project, id) do update set ${changes.join(', ')}, previous_thread = stored.thread
      where (excluded.rank_time, excluded.rank_hash) > (stored.rank_time, stored.rank_hash)`;
    const [{ kept }] = await this.sql.query<{ kept: number }>(
      `with written as (
         insert into ${table} as stored (${names}) ${select} ${allNew ? '' : onConflict}
         returning project, thread, previous_thread
       ), queued as (
         insert into threadsense.thread_queue (project, thread)
         select project, thread from written where thread is not null
         union select project, previous_thread from written where previous_thread is not null
       )
       select count(*)::integer as kept from written`,
      parameters,
    );
    return kept;
  }

  /** In pages, one thread after another. */
  ofThreads(
    keys: readonly ThreadKey[],
    { withText, mostOfEach, pageSize }: { withText: boolean; mostOfEach: number; pageSize: number },
  ): AsyncGenerator<StoredMessage[]> {
    const selection = `project, id, thread, channel, parent, author, author_type as "authorType", role,
      ${asTime('created_at')} as time, ${asTime('closed_at')} as "closedAt", generation, place,
      line_kinds as "lineKinds", traits, annotations${withText ? ', title, body' : ''}`;
    return pages(this.sql, matching(table, selection, keys, threadKey, `limit ${mostOfEach}`), pageSize);
  }

  texts(keys: readonly MessageKey[]): Promise<StoredText[]> {
    const fields = ['channel', 'format', 'title', 'body', 'role', 'account', 'severity'];
    const source = `json_strip_nulls(json_build_object(${fields.map((field) => `'${field}', ${field}`).join(', ')}))`;
    return lookUp(this.sql, table, `project, id, ${rank}, ${source} as source`, keys, messageKey);
  }

  /** Replaces analyses. A message that is being or has been rewritten is left alone: its thread is queued again. */
  async writeAnalyses(
    rows: readonly (MessageKey & Rank & { analysis: Analysis })[],
    generation: number,
  ): Promise<void> {
    const analysis = analysisColumns(generation);
    const { select, parameters } = batch<(typeof rows)[number]>(rows, { ...messageKey, ...rankColumns, ...analysis });
    await this.sql.query(
      `with fresh as (
         select given.* from (${select}) as given, lateral (
           select from ${table} where project = given.project and id = given.id and rank_hash = given.rank_hash
           for update skip locked
         ) as unchanged
       )
       update ${table} as stored set ${Object.keys(analysis)
         .map((name) => `${name} = fresh.${name}`)
         .join(', ')}
       from fresh where stored.project = fresh.project and stored.id = fresh.id`,
      parameters,
    );
  }

  /** Reads the whole table: an index for so rare a question would slow every write. */
  byAuthor(author: string, project: string | undefined): Promise<MessageKey[]> {
    const statement = `select project, id from ${table} where author = $1 and project = coalesce($2, project)`;
    return this.sql.query(statement, [author, project ?? null]);
  }

  /** Drops the text of messages written before a time, and gives how many had any. */
  async dropText(before: Date): Promise<number> {
    const [{ dropped }] = await this.sql.query<{ dropped: number }>(
      `with old as (select project, id from ${table} where created_at < $1 and body is not null for update skip locked),
       dropped as (update ${table} set title = null, body = null where (project, id) in (select * from old) returning 1)
       select count(*)::integer as dropped from dropped`,
      [before.toISOString()],
    );
    return dropped;
  }

  /** How many messages were annotated since a generation, and how many before it. */
  async countByAge(generation: number): Promise<{ current: number; outdated: number }> {
    const [counts] = await this.sql.query<{ current: number; outdated: number }>(
      `select (count(*) filter (where generation >= $1))::integer as current,
         (count(*) filter (where generation < $1))::integer as outdated from ${table}`,
      [generation],
    );
    return counts;
  }
}
