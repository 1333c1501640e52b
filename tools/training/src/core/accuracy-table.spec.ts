import { scorePredictions } from '@threadsense/evaluation';
import { accuracyTable } from './accuracy-table.js';
import type { BenchmarkResult } from './task.js';

const truth = [['yes'], ['no']];
const scored = (predictions: string[][]): BenchmarkResult[] => [
  { corpus: 'some/corpus', target: { macroF1: 0.9 }, scores: scorePredictions(truth, predictions) },
];
const [right, wrong] = [scored(truth), scored(truth.toReversed())];
const table = (results: Record<string, BenchmarkResult[]>, page = ''): string =>
  accuracyTable(['first', 'second'], new Map(Object.entries(results)), page);

describe('accuracyTable', () => {
  it('replaces the rows of a model that was scored, and keeps the others', () => {
    const page = `# Accuracy\n\n${table({ first: wrong, second: wrong })}\n\nMore text.`;
    expect(table({ second: right }, page)).toBe(table({ first: wrong, second: right }));
  });

  it('says whether a target is met', () => {
    expect(table({ first: wrong, second: right })).toMatch(/first .* \*\*no\*\* .*\n.*second .* yes /);
  });
});
