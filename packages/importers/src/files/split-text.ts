import { UserError } from '@threadsense/messages';
import { notUtf8, overLimit, recordLimit } from './limits.js';

/** A stretch of a file and the line that it starts on. It has no text if it is over the size limit. */
export interface Piece {
  readonly line: number;
  readonly text?: string;
}

/** @throws UserError if the piece is too long, or holds bytes that could not be decoded. */
export function textOf({ text }: Piece): string {
  if (!text?.isWellFormed()) {
    throw new UserError(text === undefined ? overLimit : notUtf8);
  }
  return text;
}

export function countLines(text: string, newline = '\n'): number {
  let count = 0;
  for (let at = text.indexOf(newline); at >= 0; at = text.indexOf(newline, at + 1)) {
    count++;
  }
  return count;
}

/** Gathers a piece from its parts, and lets go of them once they pass the size limit. */
class PieceBuilder {
  private text: string | undefined = '';
  private line = 1;
  private nextLine = 1;

  add(part: string, lines = countLines(part)): void {
    this.nextLine += lines;
    this.text = this.text === undefined || this.text.length + part.length > recordLimit ? undefined : this.text + part;
  }

  take(): Piece {
    const piece = { line: this.line, text: this.text };
    this.line = this.nextLine;
    this.text = '';
    return piece;
  }
}

/** Cuts text into lines, a chunk at a time. */
export async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<Piece[]> {
  const builder = new PieceBuilder();
  for await (const chunk of chunks) {
    const pieces: Piece[] = [];
    let start = 0;
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start)) {
      builder.add(chunk.slice(start, end), 1);
      pieces.push(builder.take());
      start = end + 1;
    }
    builder.add(chunk.slice(start), 0);
    yield pieces;
  }
  yield [builder.take()];
}

/** The most text that a boundary, with its look-ahead, may span. */
const boundaryReach = 1024;

/** Cuts text before each match of a global pattern. The first piece is what precedes the first match. */
export async function* splitBefore(chunks: AsyncIterable<string>, boundary: RegExp): AsyncGenerator<Piece[]> {
  const builder = new PieceBuilder();
  let carried = '';
  function cut(text: string, end: number): Piece[] {
    const pieces: Piece[] = [];
    let start = 0;
    for (const { index } of text.matchAll(boundary)) {
      if (index >= end) {
        break;
      }
      builder.add(text.slice(start, index));
      pieces.push(builder.take());
      start = index;
    }
    builder.add(text.slice(start, end));
    carried = text.slice(end);
    return pieces;
  }
  for await (const chunk of chunks) {
    yield cut(carried + chunk, Math.max(0, carried.length + chunk.length - boundaryReach));
  }
  yield [...cut(carried, carried.length), builder.take()];
}
