/* A line as rows of the model's table, in AssemblyScript. The line model must be trained again after any change here. */
import { gapOf, identityOf, mostPieces, readPieces, Shape, shapeOf, skipSpace } from './line-pieces';

const rowBits = 16;

/** Where the next row goes. */
let next: usize = 0;
let pieceCount = 0;

/** Binary logarithm, rounded up: 0, 1, 2, 2, 3, 3, 3, 3, 4… */
function magnitude(value: i32): i32 {
  return 32 - clz(value);
}

function eighths(part: i32, whole: i32): i32 {
  return (part * 16 + whole) / (whole * 2);
}

function combine(first: i32, second: i32): i32 {
  const product = first * 0x2c1b3c6d;
  return product ^ (product >>> 15) ^ second;
}

function add(family: i32, hash: i32): void {
  store<u32>(next, (<u32>combine(hash, family) * 0x9e3779b1) >>> (32 - rowBits));
  next += 4;
}

function spacedShapeOf(piece: i32): i32 {
  return shapeOf(piece) * 4 + gapOf(piece);
}

function addPieces(count: i32): void {
  let previous = 0;
  let beforePrevious = 0;
  let previousIdentity = 0;
  for (let piece = 0; piece < count; piece++) {
    const shape = spacedShapeOf(piece);
    add(1, identityOf(piece));
    add(2, combine(previousIdentity, shape));
    add(3, combine(combine(beforePrevious, previous), shape));
    beforePrevious = previous;
    previous = shape;
    previousIdentity = identityOf(piece);
  }
}

/** Marks that, stuck to a word, make it a name in a program: call(), snake_case, key=value, a/path. */
const gluingMarks = '(_=<[./:-';
/** From this one on they also end a clause, so they count only before more of the name. */
const firstClauseMark = 5;

/** A bit for the piece, above those of the shapes, if it is such a mark. */
function gluedBit(piece: i32, count: i32): i32 {
  if (piece === 0 || gapOf(piece) > 0 || shapeOf(piece - 1) > Shape.camel) {
    return 0;
  }
  const nameGoesOn = piece + 1 < count && gapOf(piece + 1) === 0 && shapeOf(piece + 1) <= Shape.number;
  const marks = nameGoesOn ? gluingMarks.length : firstClauseMark;
  for (let mark = 0; mark < marks; mark++) {
    if (gluingMarks.charCodeAt(mark) === shapeOf(piece)) {
      return 1 << (Shape.span + 1 + mark);
    }
  }
  return 0;
}

function addSummaries(count: i32, length: i32, indent: i32, paragraphLines: i32, echoes: i32): void {
  let plainWords = 0;
  let run = 0;
  let longestRun = 0;
  let marks = 0;
  let numbers = 0;
  let chunks = 0;
  let chunk = 0;
  let longestChunk = 0;
  let wideGaps = 0;
  let present = 0;
  for (let piece = 0; piece < count; piece++) {
    const shape = shapeOf(piece);
    const gap = gapOf(piece);
    const isPlain = i32(shape <= Shape.capitalised) & i32(gap === 1);
    run = (run + 1) * isPlain;
    plainWords += isPlain;
    longestRun = max(longestRun, run);
    marks += i32(shape > Shape.span);
    numbers += i32(shape === Shape.number);
    chunks += i32(gap > 0);
    chunk = chunk * i32(gap === 0) + 1;
    longestChunk = max(longestChunk, chunk);
    wideGaps += gap >> 1;
    present |= shape <= Shape.span ? 1 << shape : gluedBit(piece, count);
  }
  const size = magnitude(count);
  const ending = count === mostPieces ? 0 : shapeOf(count - 1);
  const wordiness = min(magnitude(longestRun), 3);
  add(4, identityOf(0));
  add(5, combine(combine(shapeOf(0), count > 1 ? spacedShapeOf(1) : 0), count > 2 ? shapeOf(2) : 0));
  add(6, combine(ending, wordiness));
  add(7, combine(ending, count > 1 ? shapeOf(count - 2) * 4 + gapOf(count - 1) : 0));
  add(8, combine(min(magnitude(indent), 4), wordiness));
  add(9, combine(eighths(plainWords, count), size));
  add(10, combine(eighths(marks, count), size));
  add(11, combine(eighths(numbers, count), min(wideGaps, 2)));
  add(12, min(longestRun, 12));
  add(13, combine(min(longestChunk, 12), wordiness));
  add(14, combine(magnitude(chunks), magnitude(length)));
  const paragraph = min(magnitude(paragraphLines - 1), 5);
  add(16, combine(paragraph, min(longestRun, 6)));
  add(17, combine(paragraph, ending));
  add(18, combine(combine(paragraph, shapeOf(0)), count > 1 ? shapeOf(1) : 0));
  add(19, combine(combine(paragraph, echoes), wordiness));
  for (let bits = present >> Shape.upper; bits !== 0; bits &= bits - 1) {
    add(15, combine(bits & -bits, wordiness >> 1));
  }
}

/** Writes the rows of a line's single pieces, then those of the line as a whole, and gives their number. */
export function findFeatures(text: usize, length: i32, paragraphLines: i32, echoes: i32, rows: usize): usize {
  const textEnd = text + length * 2;
  store<u32>(textEnd, 0);
  pieceCount = readPieces(text, textEnd);
  next = rows;
  if (pieceCount > 0) {
    addPieces(pieceCount);
    addSummaries(pieceCount, length, (<i32>(skipSpace(text, textEnd) - text)) >> 1, paragraphLines, echoes);
  }
  return (next - rows) / 4;
}

/** How many of the latest line's rows are those of single pieces. */
export function pooledFeatures(): i32 {
  return pieceCount * 3;
}
