import { isUtf8 } from 'node:buffer';
import { notUtf8, overLimit, type OpenFile } from '@threadsense/importers';
import { UserError } from '@threadsense/messages';
import type { BadRow, Row } from './row.js';

const labelMark = '__label__';
const labelWords = /(?<!\S)__label__(\S+)/g;
const markBytes = Buffer.from(labelMark);
const [newline, carriageReturn, space] = [0x0a, 0x0d, 0x20];
const longestLine = 64 * 2 ** 20;

export function hasLabelWord(text: string): boolean {
  return text.search(labelWords) >= 0;
}

/** A line that stays as bytes unless someone needs its text, since decoding costs as much as predicting. */
class PlainLine implements Row {
  constructor(
    readonly line: number,
    private readonly block: Buffer,
    private readonly plain: Uint8Array,
    private readonly start: number,
    private readonly end: number,
  ) {}

  get bytes(): Uint8Array {
    return this.plain.subarray(this.start, this.end);
  }

  get text(): string {
    return this.block.toString('utf8', this.start, this.end);
  }
}

/** Any word that starts with `__label__` is a label, as in fastText. */
function labelledLine(line: number, whole: string): Row {
  const labels: string[] = [];
  const text = whole.replace(labelWords, (_, label: string) => {
    labels.push(label);
    return '';
  });
  return { line, text, labels: labels.length > 0 ? labels : undefined };
}

/** The file in UTF-8, in blocks of whole lines. Each line ends with a line break. */
async function* lineBlocks(file: OpenFile): AsyncGenerator<Buffer> {
  const endsWithReturns = !file.head.includes('\n') && /\r./.test(file.head);
  let rest: Buffer[] = [];
  for await (const piece of file.encoding === 'utf-8' ? file.bytes() : file.text()) {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : (piece as Buffer);
    const chunk = endsWithReturns
      ? Buffer.from(bytes.map((byte) => (byte === carriageReturn ? newline : byte)))
      : bytes;
    const end = chunk.lastIndexOf(newline) + 1;
    if (end > 0) {
      const firstEnd = chunk.indexOf(newline) + 1;
      yield Buffer.concat([...rest, chunk.subarray(0, firstEnd)]);
      yield chunk.subarray(firstEnd, end);
      rest = [];
    }
    rest.push(chunk.subarray(end));
    if (rest.reduce((length, part) => length + part.length, 0) > longestLine) {
      throw new UserError(overLimit);
    }
  }
  if (rest.some((part) => part.length > 0)) {
    yield Buffer.concat([...rest, Buffer.of(newline)]);
  }
}

/** Skips a label at the start of a line. */
function afterLabel(block: Buffer, start: number): number {
  let at = start;
  for (let matched = 0; matched < markBytes.length; matched++) {
    if (block[at++] !== markBytes[matched]) {
      return start;
    }
  }
  while (block[at] > space) {
    at++;
  }
  return block[at] === space && at > start + markBytes.length ? at + 1 : start;
}

/**
 * Reads a row from every line.
 * @param labelled Whether it is a corpus. Then blank lines are no rows; otherwise labels may be dropped unread.
 */
export async function* readTextLines(file: OpenFile, labelled: boolean): AsyncGenerator<(Row | BadRow)[]> {
  let line = 0;
  for await (const block of lineBlocks(file)) {
    const rows: (Row | BadRow)[] = [];
    // A part of a plain array is made several times as fast as a part of a Buffer.
    const plain = new Uint8Array(block.buffer, block.byteOffset, block.length);
    const isValid = isUtf8(block);
    let start = line === 0 && block.toString('utf8', 0, 3) === '\uFEFF' ? 3 : 0;
    for (let end, mark = -1; start < block.length; start = end + 1) {
      end = block.indexOf(newline, start);
      line++;
      const textStart = afterLabel(block, start);
      // The next label is looked for only once the last has been passed. With none, -1 becomes the largest number.
      mark = mark < textStart ? block.indexOf(markBytes, textStart) >>> 0 : mark;
      if (!isValid && !isUtf8(block.subarray(start, end))) {
        rows.push({ line, cause: notUtf8 });
      } else if (mark > end && !labelled) {
        rows.push(new PlainLine(line, block, plain, textStart, end));
      } else if (mark > end && textStart > start) {
        const label = block.toString('utf8', start + markBytes.length, textStart - 1);
        rows.push({ line, text: block.toString('utf8', textStart, end), labels: [label] });
      } else {
        const row = labelledLine(line, block.toString('utf8', start, end));
        rows.push(...(row.labels || row.text.trim() !== '' ? [row] : []));
      }
    }
    yield rows;
  }
}
