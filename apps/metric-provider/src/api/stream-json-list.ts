import { Readable } from 'node:stream';

/** A write for each small piece would cost more than making it. */
const charactersInChunk = 65_536;

/**
 * Joins lists into the text of one. It waits for the first chunk, so that an early failure can still be answered with
 * its status. After a later one the text never closes, and so cannot be taken for the whole list.
 */
export async function streamJsonList(pieces: AsyncIterable<readonly unknown[]>): Promise<Readable> {
  const chunks = chunksOf(pieces);
  const first = await chunks.next();
  const stream = Readable.from(chunks, { objectMode: false });
  stream.unshift(first.value);
  return stream;
}

async function* chunksOf(pieces: AsyncIterable<readonly unknown[]>): AsyncGenerator<string> {
  let [text, separator] = ['[', ''];
  for await (const piece of pieces) {
    if (piece.length > 0) {
      text += separator + JSON.stringify(piece).slice(1, -1);
      separator = ',';
    }
    if (text.length >= charactersInChunk) {
      yield text;
      text = '';
    }
  }
  yield `${text}]`;
}
