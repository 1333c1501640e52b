import { join } from 'node:path';
import { activate } from '@threadsense/vasttext';
import { readJsonLines } from '@threadsense/workspace';
import type { DataFolder } from '../core/data-folder.js';
import { labelsFolder } from '../core/folders.js';
import type { Row } from '../core/row.js';
import { passages } from './passages.js';
import { subjects } from './subjects.js';

/** The teacher also learns emotion, but a student did worse with its view of that. */
export const taughtLabels: readonly string[] = [...subjects.sentiment, ...subjects.toxicity];

/** A passage's id, then the logit of each of `taughtLabels`, in tenths. */
export type TaughtLine = readonly [id: string, ...tenths: number[]];

export const taughtFile = join(labelsFolder, 'taught.jsonl');

/** Above one, a student also learns how near the other labels came. */
const temperature = 1.3;

/** Unlabelled passages with the teacher's probabilities as their targets (Hinton, Vinyals and Dean, 2015). */
export function taughtRows(data: DataFolder, subject: 'sentiment' | 'toxicity', weight: number): Row[] {
  const byId = passages(data);
  const outputs = subjects[subject].map((label) => taughtLabels.indexOf(label));
  return readJsonLines<TaughtLine>(taughtFile).flatMap(([id, ...tenths]) => {
    const row = byId.get(id);
    const logits = outputs.map((output) => tenths[output] / 10 / temperature);
    const targets = activate(subject === 'toxicity' ? [...logits, 0] : logits, false);
    return row ? [{ ...row, corpus: 'taught', targets, weight }] : [];
  });
}
