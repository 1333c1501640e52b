import { createRequire } from 'node:module';
import type { OutgoingRecord } from './records.js';

type Bytes = Buffer | string | null;

interface PlacedRecord extends OutgoingRecord {
  /** From the first record of the batch. */
  readonly offsetDelta: number;
  readonly timestampDelta: number;
}

/**
 * kafkajs 2.2.4 fills several buffers for each record that it sends, which takes longer than computing a metric value.
 * This has it use `encodeRecord`; batches, checksums and sequence numbers remain its own. The version is pinned for this.
 */
export function useQuickRecordEncoder(): void {
  const load = createRequire(import.meta.url);
  const path = load.resolve('kafkajs/src/protocol/recordBatch/record/v0/index.js');
  // Of what it expects to be an Encoder, it checks `buf` and reads `buffer`.
  const encode = (record: PlacedRecord): object => {
    const buffer = encodeRecord(record);
    return { buf: buffer, buffer };
  };
  load(path);
  Object.assign(load.cache[path] ?? {}, { exports: encode });
}

/** A record in Kafka's message format 2. */
export function encodeRecord({ timestampDelta, offsetDelta, key, value, headers = {} }: PlacedRecord): Buffer {
  const names = Object.keys(headers);
  const noAttributes = 0;
  const fields: (number | Bytes)[] = [noAttributes, timestampDelta, offsetDelta];
  const addBytes = (bytes: Bytes): unknown => fields.push(bytes === null ? -1 : Buffer.byteLength(bytes), bytes);
  addBytes(key ?? null);
  addBytes(value);
  fields.push(names.length);
  for (const name of names) {
    addBytes(name);
    addBytes(headers[name]);
  }
  // Bytes are as long as the number before them says.
  const size = fields.reduce<number>(
    (sum, field, at) => sum + (typeof field === 'number' ? varintSize(field) : Math.max(0, fields[at - 1] as number)),
    0,
  );
  const record = Buffer.allocUnsafe(varintSize(size) + size);
  let offset = writeVarint(record, size, 0);
  for (const field of fields) {
    if (typeof field === 'number') {
      offset = writeVarint(record, field, offset);
    } else if (field !== null) {
      offset += typeof field === 'string' ? record.write(field, offset) : field.copy(record, offset);
    }
  }
  return record;
}

const zigZag = (value: number): number => ((value << 1) ^ (value >> 31)) >>> 0;
const varintSize = (value: number): number => Math.ceil((32 - Math.clz32(zigZag(value) | 1)) / 7);

function writeVarint(bytes: Buffer, value: number, start: number): number {
  let [rest, offset] = [zigZag(value), start];
  for (; rest > 0x7f; rest >>>= 7) {
    bytes[offset++] = rest | 0x80;
  }
  bytes[offset] = rest;
  return offset + 1;
}
