import { markdownTable } from '@threadsense/workspace';
import type { BenchmarkResult } from './task.js';

const columns = ['Model', 'Test set', 'Rows', 'Macro F1', 'Target', 'Met', 'Published', 'fastText', 'scikit-learn'];
const detailColumns = ['Micro F1', 'Calibration error', 'F1 of each label (rows)'];

const shown = (value: number | string | undefined): string =>
  typeof value === 'number' ? value.toFixed(3) : (value ?? '');

/** Whether every part of the target is reached, before any rounding. */
function meetsTarget({ target, scores, auc = 0 }: BenchmarkResult): boolean {
  const { macroF1 = 0, microF1 = 0, auc: wantedAuc = 0 } = target ?? {};
  return scores.macroF1 >= macroF1 && scores.microF1 >= microF1 && auc >= wantedAuc;
}

function cellsOf(task: string, result: BenchmarkResult): string[] {
  const { corpus, note, modelLabelled, scores, auc, target } = result;
  const parts = (...all: (string | number | undefined | false)[]): string => all.filter(Boolean).join(', ');
  return [
    task,
    parts(corpus, note) + (modelLabelled ? ' **(model-labelled)**' : ''),
    String(scores.examples),
    parts(`**${shown(scores.macroF1)}**`, auc && `AUC ${shown(auc)}`),
    parts(target?.macroF1, target?.microF1 && `micro ${target.microF1}`, target?.auc && `AUC ${target.auc}`),
    target ? (meetsTarget(result) ? 'yes' : '**no**') : '',
    ...[result.published, result.fastText, result.scikitLearn, scores.microF1, result.calibrationError].map(shown),
    parts(...scores.perLabel.map(({ label, f1, support }) => `${label} ${f1.toFixed(2)} (${support})`)),
  ];
}

/** A model's rows as a page has them. */
function rowsOnPage(page: string, task: string): string[][] {
  const rows = page.split('\n').map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  return rows.filter(([model]) => model === task);
}

/** The table of scores, in Markdown. A task that has no results keeps its rows of the page. */
export function accuracyTable(
  tasks: readonly string[],
  results: ReadonlyMap<string, readonly BenchmarkResult[]>,
  page: string,
): string {
  const rows = tasks.flatMap(
    (task) => results.get(task)?.map((result) => cellsOf(task, result)) ?? rowsOnPage(page, task),
  );
  return markdownTable([...columns, ...detailColumns], rows);
}
