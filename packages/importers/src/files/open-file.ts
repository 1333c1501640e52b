import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { UserError } from '@threadsense/messages';
import type { ImportFile } from '@threadsense/provider-api';
import { decodeText } from './decode-text.js';

const headBytes = 64 * 1024;
const chunkBytes = 256 * 1024;

/** An input that must be closed. */
export interface OpenFile extends ImportFile {
  /** The standard name of the encoding that `text` reads by default. */
  readonly encoding: string;
  close(): Promise<void>;
}

/**
 * Opens a file, or standard input for `-`, and decompresses it if it holds gzip data.
 * With `byLine`, one line is head enough, so that a pipe of plain lines is answered as they come.
 */
export async function openFile(path: string, encoding?: string, { byLine = false } = {}): Promise<OpenFile> {
  const isEnough = (start: Buffer): boolean => isEnoughToRecognise(start) || (byLine && start.includes('\n'));
  const source = path === '-' ? process.stdin : createReadStream(path, { highWaterMark: chunkBytes });
  let content = await peek(source, (start) => start.length >= 2);
  if (content.start[0] === 0x1f && content.start[1] === 0x8b) {
    // The error reaches whoever reads the stream.
    const unzipped = pipeline(content.chunks, createGunzip({ chunkSize: chunkBytes }), () => undefined);
    content = await peek(unzipped, isEnough);
  } else {
    content = await peek(content.chunks, isEnough);
  }
  const { start, chunks } = content;
  const encodingOf = (declared = 'utf-8'): string => getBOMEncoding(start) ?? knownEncoding(encoding ?? declared);
  let head = '';
  for await (const text of decodeText([start.subarray(0, headBytes)], encodingOf())) {
    head += text;
  }
  return {
    name: path === '-' ? 'standard input' : path,
    head,
    encoding: encodingOf(),
    bytes: () => chunks,
    text: (declared) => decodeText(chunks, encodingOf(declared)),
    close: async () => void source.destroy(),
  };
}

/** The standard name of an encoding. */
function knownEncoding(label: string): string {
  const name = normalizeEncoding(label);
  if (!name || name === 'replacement') {
    throw new UserError(`unknown encoding "${label.slice(0, 40)}"; try utf-8, utf-16 or windows-1252`);
  }
  return name;
}

/** One line of JSON is enough, so that a slow pipe is answered line by line. */
function isEnoughToRecognise(start: Buffer): boolean {
  return start.length >= headBytes || /^\{.*\}\r?\n/.test(start.toString('latin1'));
}

/** Reads the start of a stream, and gives it together with the whole stream. */
async function peek(
  stream: AsyncIterable<Buffer>,
  isEnough: (start: Buffer) => boolean,
): Promise<{ start: Buffer; chunks: AsyncIterable<Buffer> }> {
  const iterator = stream[Symbol.asyncIterator]();
  let start: Buffer = Buffer.alloc(0);
  while (!isEnough(start)) {
    const next = await iterator.next();
    if (next.done) {
      break;
    }
    start = Buffer.concat([start, next.value]);
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { start, chunks: chunks() };
}
