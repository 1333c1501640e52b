import type { Row } from '../core/row.js';
import { fingerprint } from '../core/test-texts.js';
import { variations } from './variations.js';

const rowOf = (body: string, group?: string): Row => {
  return { id: body, corpus: 'own', source: { body }, context: { place: 'response' }, labels: ['any'], group, raw: {} };
};
const [alone, inThread] = ['the new parser is a joy to use', 'this build fails on every second run'];
const rows = [rowOf(alone), rowOf(inThread, 'thread'), rowOf('too short')];

describe('variations', () => {
  it('gives the same copies each time, so that stored answers find their texts', () => {
    expect([...variations(rows)]).toEqual([...variations(rows)]);
  });

  it('makes unlabelled copies from the words of the longer texts', () => {
    const copies = [...variations(rows).values()];
    const words = copies.flatMap(({ source }) => source.body.split(' '));
    expect(copies.length).toBeGreaterThan(8);
    expect(copies.flatMap(({ labels }) => labels)).toEqual([]);
    expect(new Set(words)).toEqual(new Set(`${alone} ${inThread}`.split(' ')));
  });

  it("keeps a copy in its original's fold", () => {
    const groups = new Set(Array.from(variations(rows).values(), ({ group }) => group));
    expect(groups).toEqual(new Set([fingerprint(alone), 'thread']));
  });
});
