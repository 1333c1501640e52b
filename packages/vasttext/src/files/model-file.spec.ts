import { mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { opinions } from '../fixtures/examples.js';
import { decodeModel, encodeModel, readModel, vastText, writeModel } from '../index.js';

const model = vastText.train(opinions(), { charNgrams: [3, 4] });
const bytes = encodeModel(model, { note: 'ünïcode' });
const input = { text: 'Thanks, terribly lovely build!', features: [3] };

it('gives back the same model, at any alignment', () => {
  for (const source of [bytes, Uint8Array.of(0, ...bytes).subarray(1)]) {
    const file = decodeModel(source);
    expect(file).toMatchObject({
      learner: 'vasttext',
      labels: ['bad', 'good', 'plain'],
      metadata: { note: 'ünïcode' },
    });
    expect(vastText.load(file).score(input)).toEqual(model.score(input));
  }
});

// These fix the format, the hashes and the arithmetic: the files must never be made again.
it.each([
  ['format-1-vasttext.model', [0.0753347, 0.8958128, 0.0288525]],
  ['format-1-fasttext.model', [0.0918969, 0.8538666, 0.0542364]],
])('still reads %s', (name, scores) => {
  const stored = vastText.load(readModel(new URL(`../fixtures/${name}`, import.meta.url)));
  expect(stored.score(input)).toEqual(scores.map((score) => expect.closeTo(score, 5)));
});

it('notices any changed byte and any cut', () => {
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, change) => {
      expect(() => decodeModel(bytes.with(at, bytes[at] ^ change))).toThrow(
        expect.objectContaining({ name: 'UserError' }),
      );
      expect(() => decodeModel(bytes.subarray(0, at))).toThrow(expect.objectContaining({ name: 'UserError' }));
    }),
    { seed: 1 },
  );
});

it('says when a file is newer, or no model', () => {
  expect(() => decodeModel(bytes.with(8, 2), 'new.model')).toThrow('new.model has format 2');
  expect(() => decodeModel(Buffer.from('{"text": "a corpus", "label": "no"}'))).toThrow('not a Threadsense model');
});

it('never saves NaN, and leaves the earlier file whole', () => {
  const folder = mkdtempSync(join(tmpdir(), 'vasttext-'));
  const path = join(folder, 'a.model');
  writeModel(path, model);
  const { arrays } = model.state();
  expect(() => writeModel(path, model.withWeights({ ...arrays, first: arrays.first.with(0, NaN) }))).toThrow(
    'diverged',
  );
  expect(readdirSync(folder)).toEqual(['a.model']);
  expect(vastText.load(readModel(path)).score(input)).toEqual(model.score(input));
});
