import { statSync } from 'node:fs';
import { ablate, findLearner, parseSettings, type Settings } from '@threadsense/learners';
import { UserError } from '@threadsense/messages';
import { fastText, vastText, VastTextLearner, type Learner } from '@threadsense/vasttext';
import { warn } from '../terminal/output.js';
import { Progress } from '../terminal/progress.js';
import { checkDestination } from './check-destination.js';
import type { CorpusOptions } from './corpus-options.js';
import { readCorpus, saveModel } from './read-corpus.js';
import { countLabels } from './rows/unify-labels.js';

/** The learner's setting that each flag stands for. */
const settingOfFlag = {
  dim: 'dimension',
  epochs: 'epochs',
  lr: 'learningRate',
  ngrams: 'wordNgrams',
  skipBigrams: 'skipBigrams',
  charNgrams: 'charNgrams',
  minCount: 'minCount',
  classWeights: 'classWeights',
  seed: 'seed',
  smote: 'smote',
} as const;

const mostListedLabels = 12;

export interface TrainOptions extends CorpusOptions, Partial<Record<keyof typeof settingOfFlag, unknown>> {
  readonly out: string;
  readonly learner: string;
  readonly backend: 'built-in' | 'tfjs';
  readonly quantise: boolean;
  readonly without?: string[];
  readonly set?: string[];
}

export async function runTrain(path: string, options: TrainOptions): Promise<void> {
  const flags = Object.entries(settingOfFlag).map(
    ([flag, setting]) => [setting, options[flag as keyof typeof settingOfFlag]] as const,
  );
  const given = {
    ...parseSettings(options.set ?? []),
    ...Object.fromEntries(flags.filter(([, value]) => value !== undefined)),
  };
  const settings = findLearner(options.learner).resolve(given);
  const train = await chooseTraining(options);
  checkDestination(options.out, path);

  const whole = await readCorpus(path, options);
  const corpus = options.without ? { ...ablate(whole, options.without), reading: whole.reading } : whole;
  const progress = new Progress();
  const classifier = train(corpus, settings, (done) => progress.update(`Training: ${Math.floor(done * 100)}%`));
  progress.finish();
  saveModel(options.out, classifier, corpus);

  const { labels, multiLabel, featureNames } = classifier;
  const what = [
    `${corpus.examples.length} examples`,
    `${labels.length} labels (${multiLabel ? 'any number' : 'one'} for each text)`,
    ...(featureNames.length > 0 ? [`${featureNames.length} numeric feature${featureNames.length > 1 ? 's' : ''}`] : []),
    ...(corpus.reading.preparation === 'document' ? ['prose only'] : []),
  ];
  warn(
    `Trained ${classifier.learner} on ${what.join(', ')}. Wrote ${options.out} (${Math.ceil(statSync(options.out).size / 1000)} kB).`,
  );
  const counts = [...countLabels(corpus.examples)].sort(([, one], [, other]) => other - one);
  const listed = counts.slice(0, mostListedLabels).map(([label, count]) => `${label} (${count})`);
  warn(`Labels: ${listed.join(', ')}${counts.length > listed.length ? ', …' : ''}`);
}

async function chooseTraining({ learner: name, backend, quantise }: TrainOptions): Promise<Learner<Settings>['train']> {
  const network = [vastText, fastText].find((candidate) => candidate.name === name);
  if (!network) {
    if (backend === 'tfjs') {
      throw new UserError(`--backend tfjs is for the learners vasttext and fasttext, not ${name}.`);
    }
    return (...given) => findLearner(name).train(...given);
  }
  const findWeights = backend === 'tfjs' ? (await import('@threadsense/vasttext-tfjs')).tensorFlowBackend() : undefined;
  return (...given) => {
    const model = new VastTextLearner(network.name, network.defaults, findWeights).train(...given);
    return quantise ? model.compact() : model;
  };
}
