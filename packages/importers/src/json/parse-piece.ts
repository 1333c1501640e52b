import { notUtf8, overLimit } from '../files/limits.js';
import type { Piece } from '../files/split-text.js';

/** A JSON value and the line that it starts on, or the reason why it cannot be read. */
export type JsonRecord = { readonly line: number } & ({ readonly value: unknown } | { readonly cause: string });

export function parsePiece({ line, text }: Piece): JsonRecord {
  if (text === undefined || !text.isWellFormed()) {
    return { line, cause: text === undefined ? overLimit : notUtf8 };
  }
  try {
    // Joining files leaves byte order marks inside.
    return { line, value: JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text) };
  } catch (error) {
    // The parser's own message quotes the text around the fault.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    return { line, cause: `not valid JSON${position ? ` at character ${Number(position) + 1} of the record` : ''}` };
  }
}
