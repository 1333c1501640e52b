import { promisify } from 'node:util';
import { gzip, unzip } from 'node:zlib';
import kafkajs from 'kafkajs';

const xerialMagic = Buffer.from('\x82SNAPPY\0', 'latin1');
const xerialHeaderBytes = 16;

/** Java's producer writes snappy as blocks with lengths after a header; librdkafka writes one bare block. */
function snappyBlocks(bytes: Buffer): Buffer[] {
  if (!bytes.subarray(0, xerialMagic.length).equals(xerialMagic)) {
    return [bytes];
  }
  const blocks: Buffer[] = [];
  for (let at = xerialHeaderBytes; at < bytes.length; at += 4 + bytes.readUInt32BE(at)) {
    blocks.push(bytes.subarray(at + 4, at + 4 + bytes.readUInt32BE(at)));
  }
  return blocks;
}

/** Producers choose the codec, and kafkajs knows only gzip. Each library is loaded when a batch first needs it. */
export function registerCodecs(): void {
  const { CompressionCodecs, CompressionTypes } = kafkajs;
  CompressionCodecs[CompressionTypes.GZIP] = () => ({
    compress: ({ buffer }: { buffer: Buffer }) => promisify(gzip)(buffer, { level: 1 }),
    // Each chunk is a round trip to another thread.
    decompress: (bytes: Buffer) => promisify(unzip)(bytes, { chunkSize: 2 ** 17 }),
  });
  CompressionCodecs[CompressionTypes.Snappy] = () => ({
    async decompress(bytes: Buffer) {
      const { uncompressSync } = await import('snappy');
      return Buffer.concat(snappyBlocks(bytes).map((block) => uncompressSync(block) as Buffer));
    },
  });
  CompressionCodecs[CompressionTypes.LZ4] = () => ({
    decompress: async (bytes: Buffer) => (await import('lz4-napi')).decompressFrameSync(bytes),
  });
  CompressionCodecs[CompressionTypes.ZSTD] = () => ({
    decompress: async (bytes: Buffer) => Buffer.from((await import('fzstd')).decompress(bytes)),
  });
}
