import fc from 'fast-check';
import { SimpleTokens } from './simple-tokens.js';

const hashesOf = (source: string | Uint8Array) => {
  const { hashes, count } = new SimpleTokens(source);
  return [...hashes.subarray(0, count)];
};
const pieces = fc.constantFrom('a', 'Z', '_9', 'averylongword', ' ', '\n', '!', ':)', '@[`{', 'é', '日本', '👍');
const texts = fc.array(pieces, { maxLength: 150, size: 'max' }).map((parts) => parts.join(''));

it('finds the runs that a regular expression finds, across blocks, from text or bytes', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const expected = text.match(/[\w\x80-\uffff]+|[^\w\x80-\uffff\s]+/g) ?? [];
      const { starts, ends } = new SimpleTokens(Buffer.from(text));
      expect(Array.from(starts, (start, index) => text.slice(start, ends[index]))).toEqual(expected);
      expect(hashesOf(text)).toEqual(expected.flatMap((word) => hashesOf(word.toLowerCase())));
      expect(new Set(hashesOf(text)).size).toBe(new Set(expected).size);
    }),
    { seed: 1 },
  );
});

it('takes a text of any length', () => {
  expect(new SimpleTokens('a.'.repeat(500_000)).count).toBe(1_000_000);
  expect(hashesOf('')).toEqual([]);
});
