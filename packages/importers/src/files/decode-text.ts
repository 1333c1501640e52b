import { StringDecoder } from 'node:string_decoder';

const replacement = '\uFFFD';

/** Decodes a stream, without its byte order mark. */
export async function* decodeText(chunks: AsyncIterable<Buffer> | Buffer[], encoding: string): AsyncGenerator<string> {
  if (encoding === 'utf-8') {
    yield* decodeUtf8(chunks);
    return;
  }
  // Node 20's own decoder reads windows-1252 as ISO 8859-1, which loses curly quotes and the euro sign.
  const { TextDecoder } = await import('@exodus/bytes/encoding.js');
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) {
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder.decode();
}

/** Tells invalid bytes from replacement characters that were written as such, so that only their records are refused. */
async function* decodeUtf8(chunks: AsyncIterable<Buffer> | Buffer[]): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  const mark = (text: string): string => text.replaceAll(replacement, '\uDFFD');
  let tail: Buffer = Buffer.alloc(0);
  let atStart = true;
  for await (const chunk of chunks) {
    let text = decoder.write(chunk);
    if (text.includes(replacement)) {
      const written = Buffer.concat([tail, chunk]).toString('latin1').split('\xEF\xBF\xBD').length;
      text = text.split(replacement).length > written ? mark(text) : text;
    }
    yield atStart ? text.replace(/^\uFEFF/, '') : text;
    atStart &&= text === '';
    tail = Buffer.concat([tail, chunk.subarray(-2)]).subarray(-2);
  }
  yield mark(decoder.end());
}
