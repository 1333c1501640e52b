import { hashText } from '../hash-text.js';
import { ScratchFile } from './scratch-file.js';

const buckets = 2 ** 22;
/** Entries start at multiples of this, so 32 bits can address 32 GB. */
const alignment = 8;
/** An entry starts with the address of the one before it in its bucket, and the sizes of its key and its value. */
const headerBytes = 12;
const bufferBytes = 1024 * 1024;

/**
 * A map of texts in constant memory. Past its first entries, it appends them to a file, where each points back to
 * the previous one of its hash bucket; only the newest of each bucket is known in memory.
 */
export class DiskMap {
  private readonly first = new Map<string, string>();
  private readonly file = new ScratchFile();
  private newest?: Uint32Array;
  private buffer = Buffer.alloc(0);
  private buffered = 0;
  private readonly window = Buffer.allocUnsafe(512);

  constructor(private readonly entriesInMemory = 50_000) {}

  get(key: string): string | undefined {
    const early = this.first.get(key);
    if (early !== undefined || !this.newest) {
      return early;
    }
    const wanted = key.toWellFormed();
    for (let address = this.newest[hashText(key) % buckets]; address > 0;) {
      const entry = this.entryAt((address - 1) * alignment);
      const keyEnd = headerBytes + entry.readUInt32LE(4);
      if (entry.toString('utf8', headerBytes, keyEnd) === wanted) {
        return entry.toString('utf8', keyEnd, keyEnd + entry.readUInt32LE(8));
      }
      address = entry.readUInt32LE(0);
    }
    return undefined;
  }

  set(key: string, value: string): void {
    if (this.first.size < this.entriesInMemory || this.first.has(key)) {
      // A key that was cut from a large text would keep all of that text alive.
      this.first.set(JSON.parse(JSON.stringify(key)) as string, value);
      return;
    }
    const most = headerBytes + 3 * (key.length + value.length) + alignment;
    if (this.buffered + most > this.buffer.length) {
      this.file.append(this.buffer.subarray(0, this.buffered));
      this.buffer = this.buffer.length >= most ? this.buffer : Buffer.alloc(Math.max(most, bufferBytes));
      this.buffered = 0;
    }
    const { buffer, buffered: start } = this;
    const bucket = hashText(key) % buckets;
    const keyBytes = buffer.write(key, start + headerBytes);
    const valueBytes = buffer.write(value, start + headerBytes + keyBytes);
    this.newest ??= new Uint32Array(buckets);
    buffer.writeUInt32LE(this.newest[bucket], start);
    buffer.writeUInt32LE(keyBytes, start + 4);
    buffer.writeUInt32LE(valueBytes, start + 8);
    this.newest[bucket] = (this.file.size + start) / alignment + 1;
    this.buffered += Math.ceil((headerBytes + keyBytes + valueBytes) / alignment) * alignment;
  }

  close(): void {
    this.file.close();
  }

  private entryAt(position: number): Buffer {
    if (position >= this.file.size) {
      return this.buffer.subarray(position - this.file.size);
    }
    const start = this.file.read(this.window, position);
    const size = headerBytes + start.readUInt32LE(4) + start.readUInt32LE(8);
    return size <= start.length ? start : this.file.read(Buffer.allocUnsafe(size), position);
  }
}
