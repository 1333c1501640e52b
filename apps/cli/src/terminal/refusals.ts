import type { Refusal } from '@threadsense/provider-api';
import { exitCodes } from './exit-codes.js';
import { formatCount, warn } from './output.js';

/** On a screen, more lines of one cause would only push the other causes and the results out of sight. */
const mostShownOfACause = 5;
const mostCauses = 1000;

const counts = new Map<string, number>();

/** Names each refused record, and makes the exit code say that there were some. A terminal is spared the repeats. */
export function reportRefusals(refusals: readonly Refusal[]): void {
  for (const { place, cause } of refusals) {
    const count = (counts.get(cause) ?? 0) + 1;
    if (process.stderr.isTTY && (count > 1 || counts.size < mostCauses)) {
      counts.set(cause, count);
    }
    if (count <= mostShownOfACause) {
      warn(`${place}: ${cause}`);
    }
    process.exitCode = exitCodes.partlyRefused;
  }
}

/** Says how many refusals were not shown. */
export function reportRepeatedRefusals(): void {
  const repeated = [...counts].filter(([, count]) => count > mostShownOfACause);
  repeated.forEach(([cause, count]) => warn(`${formatCount(count - mostShownOfACause)} more were refused: ${cause}`));
  if (repeated.length > 0) {
    warn('To list every one, send standard error to a file: 2> refused.txt');
  }
  counts.clear();
}
