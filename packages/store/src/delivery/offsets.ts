import type { Sql } from '../sql.js';

/** The last record handled in a partition. */
interface Position {
  readonly offset: number;
  readonly fingerprint: string;
}

/** Tells this database from any other. A backup of it has the same one. */
export async function databaseIdentity(sql: Sql): Promise<string> {
  return (await sql.query<{ id: string }>('select id::text from threadsense.identity'))[0].id;
}

/** How far a topic has been read, by partition. */
export async function readOffsets(sql: Sql, topic: string): Promise<Map<number, Position>> {
  const rows = await sql.query<Position & { partition: number }>(
    'select partition, last_offset::float8 as offset, fingerprint from threadsense.offsets where topic = $1',
    [topic],
  );
  return new Map(rows.map(({ partition, ...position }) => [partition, position]));
}

/**
 * Moves offsets in the transaction that stores their records. False if one was not where its move starts, because
 * another instance has the partition or a backup was restored: then the transaction must be rolled back.
 */
export async function moveOffsets(
  transaction: Sql,
  topic: string,
  moves: readonly { readonly partition: number; readonly from: Position | undefined; readonly to: Position }[],
): Promise<boolean> {
  // A fixed order keeps two instances from deadlock.
  const moved = moves
    .toSorted((a, b) => a.partition - b.partition)
    .map(({ partition, from, to }) =>
      transaction.query(
        from
          ? `update threadsense.offsets set last_offset = $3, fingerprint = $4
             where topic = $1 and partition = $2 and last_offset = $5 and fingerprint = $6 returning 1`
          : 'insert into threadsense.offsets values ($1, $2, $3, $4) on conflict do nothing returning 1',
        [topic, partition, to.offset, to.fingerprint, ...(from ? [from.offset, from.fingerprint] : [])],
      ),
    );
  return (await Promise.all(moved)).every((rows) => rows.length > 0);
}
