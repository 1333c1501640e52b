import { tokenise, tokenTexts, type DraftLine } from '@threadsense/text-normalisation';
import { smoothScores, type Joint } from './block-smoothing.js';
import { KindIndex, likeliestKind, type DetectedKind } from './detected-kinds.js';
import { undecidedLines, type LineInContext } from './line-contexts.js';
import type { LineModel } from './line-model.js';
import { findPatchLines } from './patches.js';

const { prose, mixed, code, patch, count: kinds } = KindIndex;

const joints = {
  markup: { family: 1, kind: 1 },
  blank: { family: 0.5, kind: 0.4 },
  line: { family: 0.2, kind: 0.04 },
  wrappedSentence: { family: 0.001, kind: 0.04 },
  fence: { family: 0.0005, kind: 0.02 },
} satisfies Record<string, Joint>;

/** No line is so certain that its neighbours cannot outvote it. */
const doubt = 0.001;
const weights = { fencedProse: 1e-5, namedSource: 3, certainPatch: 1e9 };

const outputLanguage = /^(?:|te?xt|plain\w*|none|log|output|console|sh|shell|bash|markdown|md)$/;
const functionWord = /^(?:i|you|we|it|the|a|an|this|that|to|of|and|but|is|are|was|be|have|do|not|for|in|with|if|my)$/;

/** The probabilities of a message's undecided lines, each judged by the model, by its markup and by its neighbours. */
export class LineScores {
  readonly lines: readonly LineInContext[];
  private readonly scores: number[] = [];

  constructor(all: readonly DraftLine[], model: LineModel) {
    this.lines = undecidedLines(all);
    const chain = [];
    for (let index = 0; index < this.lines.length; index++) {
      model.score(this.lines[index], this.scores);
      chain.push(this.jointBefore(index));
    }
    this.weighMarkup(findPatchLines(all));
    smoothScores(this.scores, chain);
  }

  /** The probability of each of `detectedKinds`, for one of `lines`. */
  probabilities(index: number): number[] {
    return this.scores.slice(index * kinds, (index + 1) * kinds);
  }

  kindOf(index: number): DetectedKind {
    return likeliestKind(this.scores, index * kinds);
  }

  private proseScore(index: number): number {
    return this.scores[index * kinds + prose] + this.scores[index * kinds + mixed];
  }

  private jointBefore(index: number): Joint {
    const { line, follows } = this.lines[index];
    if (follows === 'markup') {
      return joints.markup;
    }
    if (line.fence !== undefined) {
      return joints.fence;
    }
    return follows === 'blank' ? joints.blank : this.endsWrappedSentence(index) ? joints.wrappedSentence : joints.line;
  }

  /** The last words of a wrapped sentence may be a name or an address, with nothing else to show that they are prose. */
  private endsWrappedSentence(index: number): boolean {
    const previous = this.lines[index - 1].line.content;
    const isWrapped = previous.length >= 55 && previous.length <= 85 && /[a-z,] ?$/.test(previous.slice(-2));
    return isWrapped && this.proseScore(index - 1) > 0.9 && /^\S.*[.?!] ?$/.test(this.lines[index].line.content);
  }

  private weighMarkup(patchLines: ReadonlySet<DraftLine>): void {
    const { lines, scores } = this;
    let [proseWeight, codeWeight] = [1, 1];
    for (let index = 0; index < lines.length; index++) {
      const { line, follows } = lines[index];
      if (follows === 'markup') {
        const fence = line.fence === undefined || this.isFencedProse(index) ? undefined : line.fence;
        proseWeight = fence === undefined ? 1 : weights.fencedProse;
        codeWeight = fence === undefined || outputLanguage.test(fence) ? 1 : weights.namedSource;
      }
      const at = index * kinds;
      for (let kind = 0; kind < kinds; kind++) {
        scores[at + kind] = (scores[at + kind] + doubt) * (kind < code ? proseWeight : 1);
      }
      scores[at + code] *= codeWeight;
      if (patchLines.size > 0 && patchLines.has(line)) {
        scores[at + patch] += weights.certainPatch;
      } else if (line.content[0] !== '+' && line.content[0] !== '-') {
        // Without a header or a sign, what looks like a patch's line is plain code.
        scores[at + code] += scores[at + patch];
        scores[at + patch] = doubt;
      }
    }
  }

  /** Logs are often made of English words, so a fence yields only to a block that reads as sentences throughout. */
  private isFencedProse(start: number): boolean {
    let [end, total] = [start, 0];
    do {
      total += this.proseScore(end++);
    } while (end < this.lines.length && this.lines[end].follows !== 'markup');
    if (total < 0.9 * (end - start)) {
      return false;
    }
    const block = this.lines.slice(start, end).map(({ line }) => line.content);
    const words = tokenTexts(tokenise(block.join('\n')));
    return words.length >= 8 && words.filter((word) => functionWord.test(word)).length >= words.length / 4;
  }
}
