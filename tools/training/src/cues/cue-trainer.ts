import type { Classifier } from '@threadsense/vasttext';
import { pickedCorpus, threadsCorpus, type DataFolder } from '../core/data-folder.js';
import type { RowCorpus } from '../core/task-description.js';
import { CueTraits, type SideCorpus } from './cue-traits.js';
import { trainCues, type CueSettings } from './train-cues.js';
import { writtenCorpus } from './written-examples.js';

/** The numeric features that add something to the words. */
export const styleFeatureNames = [
  ...['length', 'capitalWords', 'elongatedWords', 'exclamationMarks', 'questionMarks', 'mixedMarkRuns', 'ellipses'],
  ...['firstThanksWord', 'lastThanksWord', 'lastQuestionMark', 'lastExclamationMark', 'lastFullStop'],
  ...['lastPositiveEmoticon', 'lastNegativeEmoticon', 'positiveEmoticons', 'negativeEmoticons'],
];

const usualSettings = {
  sumWeight: 0.6,
  lengthPower: 0.4,
  peakWeight: 2,
  epochs: 5,
  learningRate: 0.06,
  drift: 1,
  leastWeight: 0.025,
  traffic: [threadsCorpus, pickedCorpus, writtenCorpus],
};

const redditLabels = `admiration amusement anger annoyance approval confusion disappointment disapproval disgust
  embarrassment excitement fear gratitude joy love nervousness optimism realization remorse sadness surprise`;

/** Everyday English with 21 of GoEmotions' fine labels. */
export function redditEmotions(data: DataFolder): SideCorpus {
  const rows = ['train', 'dev'].flatMap((part) => data.corpus('emotion/reddit-goemotions', part));
  return {
    rows: rows.map((row) => ({ ...row, labels: row.raw.fine_labels as string[] })),
    labels: redditLabels.split(/\s+/),
    smoothing: 20,
  };
}

/** Code reviews and chat, labelled toxic or civil. */
export function reviewToxicity(data: DataFolder): SideCorpus {
  const rows = ['toxicity/toxicr', 'toxicity/gitter-ethereum'].flatMap((name) => data.corpus(name));
  return { rows, labels: ['toxic'], smoothing: 8 };
}

/** Makes a task's `train`. The side corpora are read once, however many folds there are. */
export function cueTrainer(
  sideCorpora: readonly ((data: DataFolder) => SideCorpus)[],
  settings: Partial<CueSettings> & Pick<CueSettings, 'priors'>,
): (corpus: RowCorpus) => Classifier {
  let traits: CueTraits | undefined;
  return (corpus) => {
    const { data } = corpus;
    traits ??= new CueTraits(
      sideCorpora.map((read) => read(data)).map((side) => ({ ...side, rows: data.withoutTestTexts(side.rows) })),
    );
    return trainCues(corpus, traits, { ...usualSettings, ...settings });
  };
}
