import { UserError } from '@threadsense/messages';
import { warn } from '../../terminal/output.js';
import { Progress } from '../../terminal/progress.js';
import type { RowOptions } from '../corpus-options.js';
import { nameOf, readRows, refuse } from './read-rows.js';
import type { LabelledRow } from './row.js';
import { unifyLabels } from './unify-labels.js';

/** A corpus is held in memory. */
const limits = { characters: 400_000_000, rows: 4_000_000 };
/** So many bad rows before a good one mean a wrong file or field, which is better said once. */
const mostBadRowsAtStart = 20;

/**
 * Reads the rows of a corpus, and reports those that cannot be used.
 * @param known Labels whose spelling the corpus's labels take on.
 */
export async function readLabelledRows(
  path: string,
  options: RowOptions,
  known: readonly string[] = [],
): Promise<LabelledRow[]> {
  const rows: LabelledRow[] = [];
  const progress = new Progress();
  const unlabelled = options.labelField === undefined ? 'no label' : `no label under "${options.labelField}"`;
  let [characters, bad] = [0, 0];
  for await (const batch of readRows(path, options, true)) {
    for (const row of batch) {
      if ('text' in row && row.labels) {
        rows.push(row as LabelledRow);
        characters += row.text.length;
      } else if (rows.length > 0 || ++bad <= mostBadRowsAtStart) {
        refuse(path, 'cause' in row ? row : { line: row.line, cause: unlabelled });
      }
    }
    if (characters > limits.characters || rows.length > limits.rows) {
      throw new UserError(
        `${nameOf(path)} is too large: a corpus holds up to 4 million examples and 400 million characters.`,
      );
    }
    progress.update(`Read ${rows.length} examples`);
  }
  progress.finish();
  if (bad > mostBadRowsAtStart) {
    warn(`${nameOf(path)}: the next ${bad - mostBadRowsAtStart} rows were refused too`);
  }
  if (rows.length === 0) {
    throw new UserError(`${nameOf(path)} has no labelled examples.`);
  }
  unifyLabels(nameOf(path), rows, known, options.renameLabel);
  return rows;
}
