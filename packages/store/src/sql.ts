import { batch, type Columns } from './batch.js';

/** Runs one statement. `bigint` comes back as text. */
export interface Sql {
  query<Row = unknown>(statement: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

type Statement = [text: string, parameters: unknown[]];

/** Inserts rows that the table cannot have yet, which is quicker than `upsert`. */
export async function insert<Row>(sql: Sql, table: string, rows: readonly Row[], columns: Columns<Row>): Promise<void> {
  if (rows.length > 0) {
    const { names, select, parameters } = batch(rows, columns);
    await sql.query(`insert into ${table} (${names}) ${select}`, parameters);
  }
}

/** What turns a table's old rows into its new ones. */
export interface RowChanges<Row> {
  readonly added: readonly Row[];
  readonly changed: readonly Row[];
  readonly removed: readonly Row[];
}

/** Makes changes that were worked out under a lock which keeps other writers from the table. */
export async function applyChanges<Row>(
  sql: Sql,
  table: string,
  { added, changed, removed }: RowChanges<Row>,
  key: Columns<Row>,
  others: Columns<Row>,
): Promise<void> {
  const columns = { ...key, ...others };
  await Promise.all([
    insert(sql, table, added, columns),
    upsert(sql, table, Object.keys(key), changed, columns),
    remove(sql, table, removed, key),
  ]);
}

/** Inserts rows, replacing those with the same values in the `key` columns. */
export async function upsert<Row>(
  sql: Sql,
  table: string,
  key: readonly string[],
  rows: readonly Row[],
  columns: Columns<Row>,
): Promise<void> {
  if (rows.length > 0) {
    const { names, select, parameters } = batch(rows, columns);
    const others = Object.keys(columns).filter((name) => !key.includes(name));
    const action =
      others.length > 0 ? `update set ${others.map((name) => `${name} = excluded.${name}`).join(', ')}` : 'nothing';
    await sql.query(
      `insert into ${table} (${names}) ${select} on conflict (${key.join(', ')}) do ${action}`,
      parameters,
    );
  }
}

/** Deletes the rows that match any of the keys. */
export async function remove<Key>(sql: Sql, table: string, keys: readonly Key[], columns: Columns<Key>): Promise<void> {
  if (keys.length > 0) {
    const { names, select, parameters } = batch(keys, columns);
    await sql.query(`delete from ${table} where (${names}) in (${select})`, parameters);
  }
}

/** A statement for the rows that match the keys, in the order of the keys. `forEachKey` orders or limits them. */
export function matching<Key>(
  table: string,
  selection: string,
  keys: readonly Key[],
  columns: Columns<Key>,
  forEachKey = '',
): Statement {
  const { select, parameters } = batch(keys, columns);
  const match = Object.keys(columns).map((name) => `${name} = wanted.${name}`);
  // "offset 0" keeps this an index probe for each key: PGlite gathers no statistics for the planner.
  const statement = `select found.* from (${select}) as wanted,
    lateral (select ${selection} from ${table} where ${match.join(' and ')} ${forEachKey} offset 0) as found`;
  return [statement, parameters];
}

/** Runs `matching`. */
export async function lookUp<Row, Key>(
  sql: Sql,
  table: string,
  selection: string,
  keys: readonly Key[],
  columns: Columns<Key>,
): Promise<Row[]> {
  return keys.length > 0 ? sql.query<Row>(...matching(table, selection, keys, columns)) : [];
}

/** Reads a large result a page at a time, each while the caller works on the last. It needs a transaction. */
export async function* pages<Row>(sql: Sql, [statement, parameters]: Statement, size: number): AsyncGenerator<Row[]> {
  const fetch = (): Promise<Row[]> => sql.query<Row>(`fetch ${size} from page`);
  let [, rows] = await Promise.all([sql.query(`declare page no scroll cursor for ${statement}`, parameters), fetch()]);
  while (rows.length === size) {
    const next = fetch();
    // It is awaited later; until then its failure must not count as unhandled.
    next.catch(() => undefined);
    yield rows;
    rows = await next;
  }
  await sql.query('close page');
  yield rows;
}

export const asTime = (column: string): string => `round(date_part('epoch', ${column}) * 1000)`;
export const asDay = (column: string): string => `(${column} - date '1970-01-01')`;
