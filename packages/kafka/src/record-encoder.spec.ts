import { createRequire } from 'node:module';
import fc from 'fast-check';
import { encodeRecord } from './record-encoder.js';

const original = createRequire(import.meta.url)('kafkajs/src/protocol/recordBatch/record/v0/index.js');

it('encodes any record as kafkajs does', () => {
  // Lengths on both sides of those at which a number needs another byte.
  const long = fc.constantFrom(63, 64, 8191, 8192, 2 ** 20).map((length) => 'x'.repeat(length));
  const text = fc.oneof({ arbitrary: fc.string({ unit: 'binary' }), weight: 5 }, long);
  const bytes = fc.oneof(text, fc.uint8Array().map(Buffer.from), fc.constant(null));
  const record = fc.record({
    offsetDelta: fc.nat(),
    timestampDelta: fc.nat(),
    key: bytes,
    value: bytes,
    headers: fc.dictionary(fc.string(), text, { maxKeys: 3 }),
  });
  const isSame = fc.property(record, (each) => encodeRecord(each).equals(original(each).buffer));
  fc.assert(isSame, { seed: 1, numRuns: 300 });
});
