import { prepareDocument } from '@threadsense/code-detector';
import { createRandom } from '@threadsense/evaluation';
import { tokenTexts } from '@threadsense/text-normalisation';
import { foldGroup, type Row } from '../core/row.js';
import { textId } from './passages.js';

const [shortestSpan, longestSpan, mostWords] = [3, 27, 70];
const rounds = 2;

/**
 * Cut, joined and altered copies of labelled texts, by their ids. A teacher's scores for them show a student which words
 * made the label (Tang and others, "Distilling task-specific knowledge from BERT into simple neural networks", 2019).
 */
export function variations(rows: readonly Row[]): Map<string, Row> {
  const random = createRandom(1);
  const anyOf = <Item>(items: readonly Item[]): Item => items[random.integer(items.length)];
  const texts = rows
    .map((row) => ({ row, words: tokenTexts(prepareDocument({ body: row.source.body }).tokens).slice(0, mostWords) }))
    .filter(({ words }) => words.length > shortestSpan);
  const allWords = texts.flatMap(({ words }) => words);
  const span = (words: readonly string[]): string[] => {
    const length = shortestSpan + random.integer(Math.min(longestSpan, words.length) - shortestSpan + 1);
    const start = random.integer(words.length - length + 1);
    return words.slice(start, start + length);
  };
  const changes: ((words: readonly string[]) => string[])[] = [
    span,
    (words) => [...span(words), ...span(anyOf(texts).words)],
    (words) => words.filter(() => random.integer(4) > 0),
    (words) => words.map((word) => (random.integer(5) > 0 ? word : anyOf(allWords))),
  ];
  const found = new Map<string, Row>();
  for (const { row, words } of texts) {
    // The group keeps a copy out of the fold that scores its original.
    const group = foldGroup(row);
    for (let turn = 0; turn < rounds * changes.length; turn++) {
      const body = changes[turn % changes.length](words).join(' ');
      const id = textId(body);
      found.set(id, { ...row, id, source: { body }, labels: [], group });
    }
  }
  return found;
}
