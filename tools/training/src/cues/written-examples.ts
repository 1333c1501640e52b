import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, type Random } from '@threadsense/evaluation';
import { labelsFolder } from '../core/folders.js';
import type { Row } from '../core/row.js';

export const writtenCorpus = 'written';

/** A pattern gives this many sentences, less the repeats. */
const drawsPerPattern = 50;

/** How one annotator learns from the written sentences. */
export interface WrittenSettings {
  readonly written: number;
  /** The weight of one that names a group or has an oath, and is civil or no hate speech. */
  readonly harmless?: number;
  /** Every so many sentences stands in a calm real message, so that the model learns to find it there. */
  readonly embeddedEvery?: number;
  /** In characters. */
  readonly shortestHost?: number;
}

interface Pattern {
  readonly text: string;
  readonly labels: string[];
}

function draw(pattern: string, lists: ReadonlyMap<string, string>, random: Random): string {
  const pick = (choices: string): string => random.shuffle(choices.split('|'))[0];
  return pattern
    .replace(/\{([^}]*)\}/g, (_, choices: string) => pick(choices))
    .replace(/\$\w+/g, (name) => pick(lists.get(name) ?? name))
    .replace(/ +/g, ' ')
    .trim();
}

/** The patterns that have labels for an annotator, and the lists that they name. */
function readPatterns(key: string): { patterns: Pattern[]; lists: Map<string, string> } {
  const lines = readFileSync(join(labelsFolder, 'written.txt'), 'utf8').split(/\r?\n/);
  const lists = new Map<string, string>();
  const patterns: Pattern[] = [];
  let labels: string[] | undefined;
  for (const text of lines.filter((line) => line && !line.startsWith('#'))) {
    if (text.startsWith('$')) {
      lists.set(...(text.split(' = ') as [string, string]));
    } else if (text.startsWith('[')) {
      labels = new RegExp(`\\b${key}=([a-z,]*)`).exec(text)?.[1].split(',').filter(Boolean);
    } else if (labels) {
      patterns.push({ text, labels });
    }
  }
  return { patterns, lists };
}

/** The choices of a list in labels/written.txt. */
export function writtenList(name: string): string[] {
  return readPatterns('hate').lists.get(name)?.split('|') ?? [];
}

/** The same words about things are no hate speech. Without such twins, "here" and "programmers" come to mean it. */
function harmlessTwins(patterns: readonly Pattern[]): Pattern[] {
  return patterns
    .filter(({ text, labels }) => labels[0] === 'hate' && text.includes('$group'))
    .map(({ text }) => ({ text: text.replace(/\$group\w*/g, '$$things'), labels: ['none'] }));
}

/** The sentences of labels/written.txt that have labels for an annotator. */
export function writtenExamples(key: string, settings: WrittenSettings, calmMessages: readonly Row[]): Row[] {
  const { written, harmless = written, embeddedEvery = 4, shortestHost = 0 } = settings;
  const hosts = calmMessages.filter(({ source }) => source.body.length >= shortestHost);
  const { patterns, lists } = readPatterns(key);
  const random = createRandom(1);
  const rows: Row[] = [];
  for (const { text, labels } of [...patterns, ...harmlessTwins(patterns)]) {
    const isHarmless = /\$(group|member|oath)/.test(text) && ['civil', 'none'].includes(labels[0]);
    const weight = isHarmless ? harmless : written;
    for (const body of new Set(Array.from({ length: drawsPerPattern }, () => draw(text, lists, random)))) {
      const row = { id: body, corpus: writtenCorpus, labels, weight, raw: {} };
      if (rows.length % embeddedEvery === 0) {
        const { source, context, group, project } = hosts[random.integer(hosts.length)];
        rows.push({ ...row, source: { ...source, body: `${body}\n\n${source.body}` }, context, group, project });
      } else {
        rows.push({ ...row, source: { body }, context: { place: 'response' } });
      }
    }
  }
  return rows;
}
