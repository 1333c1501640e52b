import { UserError } from '@threadsense/messages';
import {
  createCorpus,
  labelShares,
  writeModel,
  type Classifier,
  type Corpus,
  type Example,
} from '@threadsense/vasttext';
import { formatCount, warn } from '../terminal/output.js';
import type { CorpusOptions } from './corpus-options.js';
import { messageFeatureNames, rowInputReader, type Preparation } from './preparation.js';
import { attempt } from './rows/attempt.js';
import { readLabelledRows } from './rows/labelled-rows.js';
import { nameOf, refuse } from './rows/read-rows.js';
import type { LabelledRow } from './rows/row.js';
import { countLabels } from './rows/unify-labels.js';

/** A corpus from a file, with what a model trained on it must remember. */
export interface PreparedCorpus extends Corpus {
  readonly examples: readonly (Example & { readonly thread?: string })[];
  readonly reading: Pick<Preparation, 'preparation' | 'format'> & { readonly messageFeatures: readonly string[] };
}

/** Reads a corpus to learn from. Rows that cannot be used are reported and left out. */
export async function readCorpus(path: string, options: CorpusOptions): Promise<PreparedCorpus> {
  const rows = await readLabelledRows(path, options);
  warnOfStrayLabels(path, rows);
  const areMessages = options.messageFeatures || options.bodyFormat !== undefined || rows[0].isMessage;
  const preparation = options.prepare ?? (areMessages ? 'document' : 'tokens');
  if (options.messageFeatures && preparation === 'tokens') {
    throw new UserError('--message-features needs --prepare document.');
  }
  const messageFeatures = options.messageFeatures ? await messageFeatureNames() : [];
  const ownFeatures = new Set([
    ...(options.features ?? []),
    ...Object.keys(rows.find((row) => row.features)?.features ?? {}),
  ]);
  const absent = options.features?.find((name) => !rows.some(({ features }) => features?.[name] !== undefined));
  if (absent !== undefined) {
    throw new UserError(`${nameOf(path)} has no numeric field "${absent}".`);
  }
  const featureNames = [...messageFeatures, ...ownFeatures];
  const reading = { preparation, format: options.bodyFormat, messageFeatures };
  const toInput = await rowInputReader(featureNames, { ...reading, messageFeatures: messageFeatures.length });

  const examples = rows.flatMap((row) => {
    const extra = row.features && Object.keys(row.features).find((name) => !ownFeatures.has(name));
    const input = extra
      ? { line: row.line, cause: `the numeric feature "${extra}" is not in the rows before it` }
      : attempt(row.line, () => toInput(row));
    if ('cause' in input) {
      refuse(path, input);
      return [];
    }
    return { text: input.text, features: input.features, labels: row.labels, weight: row.weight, thread: row.thread };
  });
  const multiLabel = rows.some(({ listed, labels }) => listed || labels.length !== 1);
  const corpus = createCorpus(examples, { multiLabel, featureNames });
  if (corpus.labels.length < (multiLabel ? 1 : 2)) {
    throw new UserError(
      `${nameOf(path)} has ${corpus.labels.length === 0 ? 'no labels' : `only the label "${corpus.labels[0]}"`}, so there is nothing to tell apart.`,
    );
  }
  return { ...corpus, reading };
}

/** Among a few well-filled labels, one that hardly occurs is most likely a slip. It drags every macro score down. */
function warnOfStrayLabels(path: string, rows: readonly LabelledRow[]): void {
  const counts = countLabels(rows);
  for (const [label, count] of rows.length >= 30 * counts.size ? counts : []) {
    if (count <= 2) {
      const place = `${nameOf(path)}:${rows.find(({ labels }) => labels.includes(label))?.line}`;
      warn(
        `${place}: "${label}" is on only ${formatCount(count, 'row')}. If it is a slip, mend it or use --rename-label`,
      );
    }
  }
}

/** Saves a model with all that `predict`, `evaluate` and the service need to use it as it was trained. */
export function saveModel(path: string, classifier: Classifier, corpus: PreparedCorpus): void {
  const { reading } = corpus;
  const messageFeatures = classifier.featureNames.filter((name) => reading.messageFeatures.includes(name)).length;
  const preparation: Preparation = { ...reading, messageFeatures };
  writeModel(path, classifier, {
    ...preparation,
    priors: classifier.priors ?? labelShares(corpus),
    examples: corpus.examples.length,
  });
}
