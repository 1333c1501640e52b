type Cell = string | number | boolean | null | undefined;

interface ColumnType {
  readonly name: string;
  readonly oid: number;
  /** Of one cell; none for text. */
  readonly width?: number;
  /** Gives the offset after the cell. */
  write(bytes: Buffer, cell: never, offset: number): number;
}

/** PostgreSQL counts from the year 2000. */
const [epochDay, epochTime] = [10_957, Date.UTC(2000, 0, 1)];

const types = {
  text: { name: 'text', oid: 25, write: writeText },
  json: { name: 'json', oid: 114, write: writeText },
  boolean: { name: 'boolean', oid: 16, width: 1, write: (bytes, cell: boolean, at) => bytes.writeInt8(+cell, at) },
  integer: { name: 'integer', oid: 23, width: 4, write: (bytes, cell: number, at) => bytes.writeInt32BE(cell, at) },
  float8: { name: 'float8', oid: 701, width: 8, write: (bytes, cell: number, at) => bytes.writeDoubleBE(cell, at) },
  day: { name: 'date', oid: 1082, width: 4, write: (bytes, day: number, at) => bytes.writeInt32BE(day - epochDay, at) },
  time: {
    name: 'timestamptz',
    oid: 1184,
    width: 8,
    write: (bytes, time: number, at) => bytes.writeBigInt64BE(BigInt(time - epochTime) * 1000n, at),
  },
} satisfies Record<string, ColumnType>;

/** A column's type and how to read it from a row. `time` is whole milliseconds since 1970 and `day` days since 1970. */
export type Columns<Row> = Readonly<Record<string, readonly [type: keyof typeof types, (row: Row) => Cell]>>;

/** Many rows as a sub-select over one array parameter a column, so that a batch is one statement and stays data. */
export function batch<Row>(
  rows: readonly Row[],
  columns: Columns<Row>,
  firstParameter = 1,
): { names: string; select: string; parameters: unknown[] } {
  const entries = Object.entries(columns);
  // In a "from" clause, each array would first be copied into a table.
  const values = entries.map(
    ([name, [type]], index) => `unnest($${firstParameter + index}::${types[type].name}[]) as ${name}`,
  );
  return {
    names: Object.keys(columns).join(', '),
    select: `select ${values.join(', ')}`,
    parameters: entries.map(([, [type, read]]) => binaryArray(rows.map(read), types[type])),
  };
}

/** PostgreSQL's binary form of an array. It needs no escaping here, and no parsing of numbers or times there. */
function binaryArray(cells: readonly Cell[], { oid, width, write }: ColumnType): Buffer {
  const room = cells.reduce<number>((size, cell) => size + 4 + (width ?? roomFor((cell ?? '') as string)), 20);
  const bytes = Buffer.allocUnsafe(room);
  // The header: one dimension, may hold nulls, element type, length, lower bound.
  let offset = [1, 1, oid, cells.length, 1].reduce((at, field) => bytes.writeInt32BE(field, at), 0);
  for (const cell of cells) {
    const [start, isNull] = [offset + 4, cell === null || cell === undefined];
    const end = isNull ? start : write(bytes, cell as never, start);
    bytes.writeInt32BE(isNull ? -1 : end - start, offset);
    offset = end;
  }
  return bytes.subarray(0, offset);
}

/** Most cells are names, for which a call into Node costs more than the copying. */
const shortText = 64;

function roomFor(text: string): number {
  return text.length < shortText ? 3 * text.length : Buffer.byteLength(text);
}

function writeText(bytes: Buffer, text: string, offset: number): number {
  let index = 0;
  while (text.length < shortText && index < text.length && text.charCodeAt(index) < 0x80) {
    bytes[offset + index] = text.charCodeAt(index++);
  }
  return offset + (index === text.length ? index : bytes.write(text, offset));
}
