import { text } from 'node:stream/consumers';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { streamJsonList } from './stream-json-list.js';

async function* piecesOf(pieces: unknown[][], failure?: Error) {
  yield* pieces;
  if (failure) {
    throw failure;
  }
}

const long = 'é'.repeat(70_000);

describe('streamJsonList', () => {
  it('writes what JSON.stringify writes of the whole list', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(fc.oneof(fc.jsonValue(), fc.constant(long)), { maxLength: 2 })),
        async (pieces) => {
          expect(await text(await streamJsonList(piecesOf(pieces)))).toBe(JSON.stringify(pieces.flat()));
        },
      ),
      { seed: 1, numRuns: 40 },
    ));

  it('fails before there is a stream, or else in it', async () => {
    await expect(streamJsonList(piecesOf([[1]], new Error('early')))).rejects.toThrow('early');
    await expect(text(await streamJsonList(piecesOf([[long]], new Error('late'))))).rejects.toThrow('late');
  });

  it('makes no more than its reader takes', async () => {
    let made = 0;
    async function* endless() {
      for (; ; made++) {
        yield [long];
      }
    }
    for await (const chunk of await streamJsonList(endless())) {
      expect(String(chunk)).toMatch(/^\["é/);
      break;
    }
    expect(made).toBeLessThan(4);
  });
});
