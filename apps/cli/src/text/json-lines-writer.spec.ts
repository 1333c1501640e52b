import fc from 'fast-check';
import { JsonLinesWriter } from './json-lines-writer.js';

function written(values: readonly object[]): string {
  const writer = new JsonLinesWriter(8);
  values.forEach((value) => writer.add(value));
  return Buffer.from(writer.written).toString();
}

const stringified = (values: readonly object[]): string => values.map((value) => `${JSON.stringify(value)}\n`).join('');

describe('JsonLinesWriter', () => {
  it('spells every score of four digits as JSON.stringify does', () => {
    const scores = [Array.from({ length: 10_021 }, (_, digits) => (digits - 10) / 1e4)];
    expect(written(scores)).toBe(stringified(scores));
  });

  it("agrees with JSON.stringify on whatever a plugin's annotator gives", () => {
    const anything = fc.object({ stringUnit: 'binary', withDate: true, withNullPrototype: true, withMap: true });
    fc.assert(
      fc.property(fc.array(anything), (values) => expect(written(values)).toBe(stringified(values))),
      { seed: 1, examples: [[[{ a: undefined, b: [undefined, -0, NaN, 1e-7], c: '"\\\n\ud800', constructor: 1 }]]] },
    );
  });
});
