import { join } from 'node:path';
import { createCorpus, type Corpus, type Input } from '@threadsense/vasttext';
import { readJsonLines } from '@threadsense/workspace';

/** A line of a corpus file. */
export interface Row {
  readonly text: string;
  readonly title?: string;
  readonly label?: string;
  readonly labels?: readonly string[];
  readonly author?: string;
  readonly position?: number;
  readonly features?: Readonly<Record<string, number>>;
}

export interface Split<Part> {
  readonly train: Part;
  readonly test: Part;
}

export function readSplit(dataFolder: string, corpus: string): Split<Row[]> {
  const [train, test] = ['train', 'test'].map((part) =>
    readJsonLines<Row>(join(dataFolder, 'corpora', corpus, `${part}.jsonl.gz`)),
  );
  return { train, test };
}

export function labelsOf(row: Row): readonly string[] {
  return row.labels ?? [row.label as string];
}

/** Both parts as corpora with the same labels. */
export function corporaOf({ train, test }: Split<readonly Row[]>, inputOf: (row: Row) => Input): Split<Corpus> {
  const all = createCorpus([...train, ...test].map((row) => ({ ...inputOf(row), labels: labelsOf(row) })));
  return {
    train: { ...all, examples: all.examples.slice(0, train.length) },
    test: { ...all, examples: all.examples.slice(train.length) },
  };
}

export function pick<Item>(items: readonly Item[], indexes: readonly number[]): Item[] {
  return indexes.map((index) => items[index]);
}
