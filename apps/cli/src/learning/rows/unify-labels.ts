import { UserError } from '@threadsense/messages';
import { warn } from '../../terminal/output.js';
import type { Renaming } from '../corpus-options.js';
import type { LabelledRow } from './row.js';

const mostLabels = 5000;

function foldLabel(label: string): string {
  return label.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}

/** How many rows have each label. */
export function countLabels(rows: readonly { readonly labels: readonly string[] }[]): Map<string, number> {
  const counts = new Map<string, number>();
  rows.forEach(({ labels }) => labels.forEach((label) => counts.set(label, (counts.get(label) ?? 0) + 1)));
  return counts;
}

/**
 * Renames labels as asked. Those that then differ only in letter case, Unicode form or a full stop are one: the known
 * one, or else the one asked for, or else the commonest.
 */
export function unifyLabels(
  file: string,
  rows: readonly LabelledRow[],
  known: readonly string[],
  renamings: readonly Renaming[] = [],
): void {
  const counts = countLabels(rows);
  if (counts.size > mostLabels) {
    throw new UserError(
      `${file} has ${counts.size} different labels, over the limit of ${mostLabels}. Is --label-field right?`,
    );
  }
  const rarestFirst = [...counts].sort(([, one], [, other]) => one - other).map(([label]) => label);
  const newNames = new Map(renamings.map(({ from, to }) => [foldLabel(from), to]));
  const spellings = new Map([...rarestFirst, ...newNames.values(), ...known].map((label) => [foldLabel(label), label]));
  const unified = new Map<string, string>();
  for (const label of rarestFirst) {
    const name = newNames.get(foldLabel(label)) ?? label;
    unified.set(label, known.includes(name) ? name : (spellings.get(foldLabel(name)) ?? name));
    if (unified.get(label) !== label && !newNames.has(foldLabel(label))) {
      warn(`${file}: "${label}" is read as "${unified.get(label)}"`);
    }
  }
  for (const row of rows) {
    row.labels = [...new Set(row.labels.map((label) => unified.get(label) ?? label))];
  }
}
