import { tokenise, type Tokens } from '@threadsense/text-normalisation';
import type { Lexicon, LexiconDefinition, LexiconMatch, Statistic } from './lexicon.js';
import { TermScanner } from './matching/term-scanner.js';

const statistics: readonly Statistic[] = ['count', 'strength', 'maximum', 'minimum', 'last'];

/** Makes a lexicon from scored terms. The adapters are built on it, and so can your own be. */
export function createLexicon(definition: LexiconDefinition): Lexicon {
  const scanner = new TermScanner(definition);
  const dimensions = Object.keys(definition.dimensions);
  const features = dimensions.flatMap((dimension, column) =>
    definition.dimensions[dimension].map((statistic) => ({
      name: `${definition.name}.${dimension}.${statistic}`,
      cell: column * statistics.length + statistics.indexOf(statistic),
    })),
  );
  const cells = Int32Array.from(features, ({ cell }) => cell);
  const summary = new Float64Array(dimensions.length * statistics.length);

  function summarise(scores: Float64Array): void {
    for (let column = 0, cell = 0; column < scores.length; column++, cell += statistics.length) {
      const score = scores[column];
      if (score !== 0) {
        const first = summary[cell]++ === 0;
        summary[cell + 1] += score;
        summary[cell + 2] = first ? score : Math.max(summary[cell + 2], score);
        summary[cell + 3] = first ? score : Math.min(summary[cell + 3], score);
        summary[cell + 4] = score;
      }
    }
  }

  function matches(tokens: Tokens): LexiconMatch[] {
    const found: LexiconMatch[] = [];
    scanner.scan(tokens, (scores, start, end) => {
      const named = dimensions.map((name, column) => [name, scores[column]] as const).filter(([, score]) => score);
      const text = tokens.text.slice(tokens.starts[start], tokens.ends[end - 1]);
      found.push({ text, start, end, scores: Object.fromEntries(named) });
    });
    return found;
  }

  return {
    name: definition.name,
    size: scanner.size,
    featureNames: features.map(({ name }) => name),
    matches,
    lookUp(term) {
      const tokens = tokenise(term);
      return matches(tokens).find(({ start, end }) => start === 0 && end === tokens.count)?.scores;
    },
    features(tokens, into = new Float32Array(cells.length), offset = 0) {
      summary.fill(0);
      scanner.scan(tokens, summarise);
      for (let index = 0; index < cells.length; index++) {
        into[offset + index] = summary[cells[index]];
      }
      return into;
    },
  };
}
