import type { DraftLine } from '@threadsense/text-normalisation';

/** A line that markup left undecided, with what the model is told of its surroundings. */
export interface LineInContext {
  readonly line: DraftLine;
  /** What stands between it and the undecided line before it. */
  readonly follows: 'line' | 'blank' | 'markup';
  /** How many lines its paragraph has. */
  paragraphLines: number;
  /** How many of its two neighbours start as it does, as the lines of a log or a listing do. */
  echoes: number;
}

const echoLength = 4;

export function undecidedLines(lines: readonly DraftLine[]): LineInContext[] {
  const found: LineInContext[] = [];
  let follows: LineInContext['follows'] = 'markup';
  let previous: LineInContext | undefined;
  for (const line of lines) {
    if (line.settled) {
      follows = line.kind === 'blank' && follows !== 'markup' ? 'blank' : 'markup';
      continue;
    }
    if (previous && (previous.line.fence === undefined) !== (line.fence === undefined)) {
      follows = 'markup';
    }
    const current: LineInContext = { line, follows, paragraphLines: 1, echoes: 0 };
    if (previous && follows === 'line') {
      current.paragraphLines += previous.paragraphLines;
      current.echoes = startAlike(previous.line.content, line.content) ? 1 : 0;
      previous.echoes += current.echoes;
    }
    found.push((previous = current));
    follows = 'line';
  }
  for (let index = found.length - 1; index > 0; index--) {
    if (found[index].follows === 'line') {
      found[index - 1].paragraphLines = found[index].paragraphLines;
    }
  }
  return found;
}

/** Whether both have the same indentation and the same first few characters after it. */
function startAlike(one: string, other: string): boolean {
  const length = Math.min(one.length, other.length);
  let shared = 0;
  for (let index = 0; shared < echoLength && index < length && one[index] === other[index]; index++) {
    shared += shared > 0 || one.charCodeAt(index) > 0x20 ? 1 : 0;
  }
  return shared === echoLength;
}
