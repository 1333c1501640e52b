import {
  calibrate,
  inputReader,
  loadModel,
  logitOf,
  ModelAnnotator,
  type DecisionMetadata,
} from '@threadsense/classifier-kit';
import { prepareDocument } from '@threadsense/code-detector';
import { groupedFolds } from '@threadsense/evaluation';
import { labelSets } from '@threadsense/messages';
import { decodeModel, encodeModel, targetsOf, type Classifier } from '@threadsense/vasttext';
import type { DataFolder } from './data-folder.js';
import { fitCalibration, withExpectedTargets, type HeldOutScore } from './fit-calibration.js';
import { fitThresholds } from './fit-thresholds.js';
import { foldGroup, sharesOf, type Row } from './row.js';
import type { RowCorpus, RowExample, TaskDescription } from './task-description.js';

/** What a shipped model keeps beside its weights. */
export type ShippedMetadata = Pick<DecisionMetadata, keyof DecisionMetadata> & {
  readonly annotator: string;
  readonly preparation: 'document';
  readonly priors: readonly number[];
};

export interface FittedModel {
  readonly classifier: Classifier;
  readonly metadata: ShippedMetadata;
  readonly annotator: ModelAnnotator;
  /** Calibrated scores from the folds. They are undefined for a row with nothing to judge. */
  readonly heldOut: ReadonlyMap<Row, number[] | undefined>;
}

/** Everything that the model learns from, read as the annotator will read messages. */
export async function corpusOf(description: TaskDescription, data: DataFolder): Promise<RowCorpus> {
  const rows = data.withoutTestTexts(await description.rows(data));
  const { annotator, labels = labelSets[annotator.key], multiLabel = false, featureNames } = description;
  const read = inputReader(featureNames, annotator.definition);
  const examples = rows.map((row): RowExample => {
    const document = prepareDocument(row.source);
    const input = read(document, row.context);
    const features = Float32Array.from(input.features ?? []);
    return { text: input.text, features, labels: row.labels, targets: row.targets, weight: row.weight, row, document };
  });
  return { labels, multiLabel, featureNames, examples, data };
}

/** Trains on the whole corpus. The calibration and the thresholds come from cross-validation within it. */
export async function fitModel(description: TaskDescription, corpus: RowCorpus): Promise<FittedModel> {
  const { calibrateOn, decision, benchmarks, annotator } = description;
  const { labels, multiLabel } = corpus;
  const heldOut = await crossValidate(description, corpus);
  const scoresOn = (name: string): HeldOutScore[] =>
    [...heldOut].flatMap(([row, scores]) =>
      scores && row.corpus === name ? [{ scores, targets: targetsOf({ ...row, text: '' }, labels) }] : [],
    );

  const { slopes, intercepts } = fitCalibration(calibrateOn.map(scoresOn), multiLabel);
  const sharesOn = (name: string): number[] =>
    sharesOf(
      [...heldOut.keys()].filter((row) => row.corpus === name),
      labels,
      multiLabel,
    );
  const shares = sharesOn(calibrateOn[0]);
  const priors = description.priors ?? shares;
  const shift = (label: number): number => logitOf(priors[label], multiLabel) - logitOf(shares[label], multiLabel);
  const calibration = { slopes, intercepts: intercepts.map((intercept, label) => intercept + shift(label)) };
  heldOut.forEach((scores, row) => heldOut.set(row, scores && calibrate(scores, calibration, multiLabel)));

  const bestOn = (name: string): number[] =>
    fitThresholds(corpus, description.expectedF1 ? withExpectedTargets(scoresOn(name), multiLabel) : scoresOn(name));
  const tuned = benchmarks.filter((benchmark) => benchmark.decision === 'thresholds');
  const metadata: ShippedMetadata = {
    annotator: annotator.key,
    preparation: 'document',
    calibration,
    priors,
    thresholds: decision === 'macro-f1' ? bestOn(calibrateOn[0]) : decision,
    decisions: tuned.map(({ corpus: name }) => ({ corpus: name, priors: sharesOn(name), thresholds: bestOn(name) })),
  };
  const classifier = await description.train(corpus);
  const model = loadModel(decodeModel(encodeModel(classifier, metadata)));
  return { classifier, metadata, heldOut, annotator: new ModelAnnotator(annotator.definition, model) };
}

/** Only corpora that are scored take turns to be held out. The others always train. */
async function crossValidate(description: TaskDescription, corpus: RowCorpus): Promise<Map<Row, number[] | undefined>> {
  const { annotator, calibrateOn, benchmarks, folds = 5 } = description;
  const scored = new Set([...calibrateOn, ...benchmarks.map((benchmark) => benchmark.corpus)]);
  const groupOf = new Map(corpus.examples.map(({ row }) => [row, foldGroup(row)]));
  const candidates = corpus.examples.filter(({ row }) => scored.has(row.corpus));
  const groups = candidates.map(({ row }) => groupOf.get(row) || row.id);
  const heldOut = new Map<Row, number[] | undefined>();
  for (const { test } of groupedFolds(groups, { folds, labels: candidates.map(({ labels }) => labels) })) {
    const hidden = new Set(test.map((index) => groups[index]));
    const examples = corpus.examples.filter(({ row }) => !hidden.has(groupOf.get(row) || row.id));
    const classifier = await description.train({ ...corpus, examples });
    const judge = new ModelAnnotator(annotator.definition, { classifier, checksum: '' });
    for (const { row, document } of test.map((index) => candidates[index])) {
      heldOut.set(row, judge.score(document, row.context));
    }
  }
  return heldOut;
}
