/*
 * A line as words, numbers and marks, in AssemblyScript. Unlike the tokeniser, it keeps what tells code from prose:
 * spacing, letter case and every mark. Places in the text are addresses of UTF-16 code units, and a zero ends it.
 */
import { Bit, bitsAt, codeSpanEnd, linkEnd, shortcodeEnd, unitAt } from './line-text';

/** What a piece looks like. A mark of punctuation is its own shape: its character code. */
export enum Shape {
  lower = 1,
  capitalised,
  upper,
  camel,
  number,
  foreign,
  link,
  span,
  emoji = 0xd83d,
}

/** A line's start says what it is, so the rest of a long line is not read. */
export const mostPieces = 85;

const pieces = memory.data(mostPieces * 12, 4);

/** A hash of the piece in lower case. Numbers of one length are alike. */
export function identityOf(piece: i32): i32 {
  return load<i32>(pieces + piece * 12);
}

export function shapeOf(piece: i32): i32 {
  return load<i32>(pieces + piece * 12, 4);
}

/** The space before the piece: none, one or several. */
export function gapOf(piece: i32): i32 {
  return load<i32>(pieces + piece * 12, 8);
}

function describe(piece: i32, identity: i32, shape: i32): void {
  store<i32>(pieces + piece * 12, identity);
  store<i32>(pieces + piece * 12, shape, 4);
}

/** A link, a :shortcode: or a span of code is one piece, so that a sentence is judged by the words around it. */
function absorb(piece: i32, shape: i32, end: usize, matchEnd: usize): usize {
  if (matchEnd <= end) {
    return end;
  }
  describe(piece, shape, shape);
  return matchEnd;
}

function wordShape(first: i32, rest: i32): i32 {
  if ((first | rest) & Bit.foreign) {
    return Shape.foreign;
  }
  if (rest & Bit.upper) {
    return (first | rest) & Bit.lower ? Shape.camel : Shape.upper;
  }
  return first === Bit.upper ? Shape.capitalised : Shape.lower;
}

function readWord(piece: i32, start: usize): usize {
  let hash = unitAt(start) | 0x20;
  let rest = 0;
  let end = start + 2;
  for (let bits = bitsAt(end); bits & Bit.letter; bits = bitsAt((end += 2))) {
    rest |= bits;
    hash = (hash * 0x01000193) ^ (unitAt(end) | 0x20);
  }
  describe(piece, hash, wordShape(bitsAt(start), rest));
  return unitAt(end) === 0x3a ? absorb(piece, Shape.link, end, linkEnd(end)) : end;
}

/** A number, or a run of one mark. */
function readRun(piece: i32, start: usize): usize {
  const first = unitAt(start);
  const isNumber = bitsAt(start) === Bit.digit;
  let end = start + 2;
  while (isNumber ? bitsAt(end) === Bit.digit : unitAt(end) === first) {
    end += 2;
  }
  const shape = isNumber ? Shape.number : first;
  describe(piece, shape + (min((<i32>(end - start)) >> 1, isNumber ? 9 : 3) << 16), shape);
  if (first === 0x3a) {
    return absorb(piece, Shape.emoji, end, shortcodeEnd(start));
  }
  return first === 0x60 ? absorb(piece, Shape.span, end, codeSpanEnd(start)) : end;
}

export function skipSpace(start: usize, textEnd: usize): usize {
  while (start < textEnd && bitsAt(start) === Bit.space) {
    start += 2;
  }
  return start;
}

/** Reads a line in place of the one before, and gives the number of its pieces. */
export function readPieces(text: usize, textEnd: usize): i32 {
  let count = 0;
  for (let end = text; count < mostPieces; count++) {
    const start = inline.always(skipSpace(end, textEnd));
    if (start === textEnd) {
      break;
    }
    store<i32>(pieces + count * 12, count === 0 ? 1 : min((<i32>(start - end)) >> 1, 2), 8);
    end = bitsAt(start) & Bit.letter ? readWord(count, start) : readRun(count, start);
  }
  return count;
}
