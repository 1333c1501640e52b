import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepareDocument } from '@threadsense/code-detector';
import { readModel, writeModel } from '@threadsense/vasttext';
import { threadsCorpus, type DataFolder } from './data-folder.js';
import { corpusOf, fitModel, type FittedModel, type ShippedMetadata } from './fit-model.js';
import type { Row } from './row.js';
import { scoreVerdicts, verdictMaker, type Verdict } from './score-benchmark.js';
import type { Benchmark, TaskDescription } from './task-description.js';
import type { BenchmarkResult, Task } from './task.js';

/** Trains and scores a message classifier as its description says. */
export class MessageTask implements Task {
  constructor(readonly description: TaskDescription) {}

  async train(data: DataFolder, { dryRun }: { dryRun: boolean }): Promise<void> {
    const { annotator, benchmarks } = this.description;
    const corpus = await corpusOf(this.description, data);
    const fitted = await fitModel(this.description, corpus);
    console.log(`${annotator.key}: ${corpus.examples.length} examples. Cross-validated within the training data:`);
    for (const benchmark of benchmarks) {
      const rows = [...fitted.heldOut.keys()].filter((row) => row.corpus === benchmark.corpus);
      if (rows.length > 0 && !benchmark.leaveOneProjectOut) {
        const verdictOn = verdictMaker(benchmark, rows, fitted);
        const verdicts = rows.map((row) => verdictOn(row, fitted.heldOut.get(row)));
        console.log(`  ${summary(scoreVerdicts(benchmark, verdicts))}`);
      }
    }
    if (!dryRun) {
      const path = fileURLToPath(annotator.definition.model);
      mkdirSync(dirname(path), { recursive: true });
      writeModel(path, fitted.classifier, fitted.metadata);
    }
  }

  async evaluate(data: DataFolder): Promise<BenchmarkResult[]> {
    const { annotator, benchmarks } = this.description;
    const shipped = { annotator, metadata: readModel(annotator.definition.model).metadata as ShippedMetadata };
    const results = [];
    for (const benchmark of benchmarks) {
      const [training, test] = [this.rows(data, benchmark, 'train'), this.rows(data, benchmark, 'test')];
      const verdicts = benchmark.leaveOneProjectOut
        ? await this.judgeByProject(data, benchmark, [...training, ...test])
        : judge(benchmark, training, shipped, test);
      results.push(scoreVerdicts(benchmark, verdicts));
    }
    return results;
  }

  private rows(data: DataFolder, benchmark: Benchmark, part: 'train' | 'test'): Row[] {
    const { corpus } = benchmark;
    const { key } = this.description.annotator;
    return (
      benchmark.rows?.(data, part) ?? (corpus === threadsCorpus ? data.threads(key, part) : data.corpus(corpus, part))
    );
  }

  private async judgeByProject(data: DataFolder, benchmark: Benchmark, rows: readonly Row[]): Promise<Verdict[]> {
    const corpus = await corpusOf(this.description, data);
    const verdicts = [];
    for (const project of new Set(rows.map((row) => row.project))) {
      const examples = corpus.examples.filter(({ row }) => row.project !== project && !row.knowsStreams);
      const fitted = await fitModel(this.description, { ...corpus, examples });
      const [own, others] = [true, false].map((isOwn) => rows.filter((row) => (row.project === project) === isOwn));
      verdicts.push(...judge(benchmark, others, fitted, own));
    }
    return verdicts;
  }
}

function judge(
  benchmark: Benchmark,
  training: readonly Row[],
  model: Pick<FittedModel, 'annotator' | 'metadata'>,
  rows: readonly Row[],
): Verdict[] {
  const verdictOn = verdictMaker(benchmark, training, model);
  return rows.map((row) => verdictOn(row, model.annotator.score(prepareDocument(row.source), row.context)));
}

/** One line for a terminal. */
export function summary({ corpus, note, scores, calibrationError }: BenchmarkResult): string {
  const perLabel = scores.perLabel.map(({ label, f1 }) => `${label} ${f1.toFixed(2)}`).join(', ');
  const overall = `macro F1 ${scores.macroF1.toFixed(3)}, micro ${scores.microF1.toFixed(3)}`;
  const calibration = calibrationError === undefined ? '' : `, calibration error ${calibrationError.toFixed(3)}`;
  return `${corpus}${note ? `, ${note}` : ''}: ${overall}${calibration} (${perLabel})`;
}
