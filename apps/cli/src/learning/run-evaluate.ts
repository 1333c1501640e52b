import { confusionMatrix, macroRocAuc, scorePredictions } from '@threadsense/evaluation';
import { UserError } from '@threadsense/messages';
import { print, warn } from '../terminal/output.js';
import { Progress } from '../terminal/progress.js';
import type { RowOptions } from './corpus-options.js';
import { decisionFor } from './corpus-decision.js';
import { formatEvaluation, type Evaluation } from './evaluation-report.js';
import { openPredictor, type Predictor } from './predictor.js';
import { attempt } from './rows/attempt.js';
import { readLabelledRows } from './rows/labelled-rows.js';
import { nameOf, refuse } from './rows/read-rows.js';

export interface EvaluateOptions extends RowOptions {
  readonly format: 'table' | 'json';
  readonly priors?: string;
}

/** A row's true labels, and the model's scores for it. */
interface Judged {
  readonly truth: readonly string[];
  readonly scores: readonly number[] | undefined;
}

export async function runEvaluate(model: string, path: string, given: EvaluateOptions): Promise<void> {
  const predictor = await openPredictor(model, given.bodyFormat);
  const options = { ...given, ...predictor.reading };
  const { labels, multiLabel } = predictor.task;
  const choose =
    options.priors === undefined
      ? (scores: Judged['scores']) => predictor.choose(scores, predictor.thresholds)
      : await decisionFor(options.priors, predictor, options);
  const judged = await judge(predictor, path, options);
  const truth = judged.map((row) => row.truth);
  const predictions = judged.map(({ scores }) => choose(scores));
  const probabilities = judged.map(({ scores }) => scores ?? predictor.priors ?? labels.map(() => 0));
  const rocAuc = macroRocAuc(truth, probabilities, labels);
  const isSingle = !multiLabel && truth.every((own) => own.length === 1);
  const evaluation: Evaluation = {
    ...scorePredictions(truth, predictions),
    rocAuc: Number.isNaN(rocAuc) ? undefined : rocAuc,
    confusion: isSingle ? confusionMatrix(truth.flat(), predictions.flat()) : undefined,
  };
  await print(options.format === 'json' ? `${JSON.stringify(evaluation)}\n` : formatEvaluation(evaluation));
}

async function judge(predictor: Predictor, path: string, options: RowOptions): Promise<Judged[]> {
  const { labels } = predictor.task;
  const rows = await readLabelledRows(path, options, labels);
  const found = [...new Set(rows.flatMap((row) => row.labels))];
  const unknown = found.filter((label) => !labels.includes(label));
  const listing = (all: readonly string[]): string => all.slice(0, 10).join(', ') + (all.length > 10 ? ', …' : '');
  if (unknown.length > 0 && unknown.length === found.length) {
    throw new UserError(
      `${nameOf(path)} has the labels ${listing(found)}, and the model ${listing(labels)}: none in common. --rename-label OLD=NEW matches them.`,
    );
  }
  if (unknown.length > 0) {
    warn(`${nameOf(path)}: the model never gives ${listing(unknown)}; those count as missed`);
  }
  const progress = new Progress();
  const judged = rows.flatMap((row, index) => {
    progress.update(`Scored ${index} of ${rows.length} examples`);
    const result = attempt(row.line, () => ({ truth: row.labels, scores: predictor.score(row) }));
    if ('cause' in result) {
      refuse(path, result);
      return [];
    }
    return result;
  });
  progress.finish();
  if (judged.length === 0) {
    throw new UserError(`${nameOf(path)} has no example that the model can score.`);
  }
  return judged;
}
