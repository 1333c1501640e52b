import { jest } from '@jest/globals';
import { reportRefusals, reportRepeatedRefusals } from './refusals.js';

function linesShown(isTTY: boolean) {
  const [wasTTY, exitCode] = [process.stderr.isTTY, process.exitCode];
  const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  process.stderr.isTTY = isTTY;
  try {
    reportRefusals(Array.from({ length: 60 }, (_, line) => ({ place: `a:${line}`, cause: 'no author' })));
    reportRefusals([{ place: 'a:60', cause: 'no date' }]);
    reportRepeatedRefusals();
    return write.mock.calls.map(([text]) => String(text).replace('\r\u001b[K', '').trim());
  } finally {
    write.mockRestore();
    [process.stderr.isTTY, process.exitCode] = [wasTTY, exitCode];
  }
}

it('names every refusal in a file, and counts the repeats of a cause on a screen', () => {
  expect(linesShown(false)).toHaveLength(61);
  expect(linesShown(true).slice(4, 7)).toEqual(['a:4: no author', 'a:60: no date', '55 more were refused: no author']);
});
