import { UserError } from '@threadsense/messages';
import type { FeatureSettings } from './features/feature-extractor.js';

/** How VastText is trained. docs/training.md says when to change what. */
export interface VastTextSettings extends FeatureSettings {
  /** The length of an embedding. */
  readonly dimension: number;
  /** The width of the dense layer, 0 for none. `auto` is half the dimension with numeric features, and 0 without. */
  readonly hidden: number | 'auto';
  /** Whether the sum of a text's embeddings is divided by their number or by its square root. */
  readonly pooling: 'mean' | 'sqrt';
  readonly epochs: number;
  /** It falls in a straight line to zero. */
  readonly learningRate: number;
  /** The share of a text's features that is hidden at each step. */
  readonly dropout: number;
  /** Rarer features are left out. `auto` is 1, 2 from 10,000 examples on, and 3 from 50,000 on. */
  readonly minCount: number | 'auto';
  /** Beyond this many features, the rarest are left out. */
  readonly maxVocabulary: number;
  /** How much each label counts; 1 where not given. `balanced` makes rare labels count as much as common ones. */
  readonly classWeights: 'balanced' | Readonly<Record<string, number>>;
  readonly seed: number;
}

export const defaultSettings: VastTextSettings = {
  tokeniser: 'developer',
  wordNgrams: 2,
  skipBigrams: 0,
  charNgrams: [],
  edges: true,
  stopWords: [],
  dimension: 32,
  hidden: 'auto',
  pooling: 'mean',
  epochs: 10,
  learningRate: 0.5,
  dropout: 0,
  minCount: 'auto',
  maxVocabulary: 1_000_000,
  classWeights: {},
  seed: 1,
};

const wholeNumberRanges = {
  wordNgrams: [1, 10],
  skipBigrams: [0, 10],
  dimension: [1, 4096],
  hidden: [0, 4096],
  epochs: [1, 100_000],
  minCount: [1, 1_000_000],
  maxVocabulary: [1, 100_000_000],
  seed: [0, 2 ** 32 - 1],
} as const;

const isWhole = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

/** Fills in the defaults and checks the result. */
export function completeSettings(defaults: VastTextSettings, given: Partial<VastTextSettings> = {}): VastTextSettings {
  const chosen = Object.entries(given).filter(([name, value]) => value !== undefined && name in defaults);
  const settings: VastTextSettings = { ...defaults, ...Object.fromEntries(chosen) };
  const demand = (name: keyof VastTextSettings, valid: boolean, expected: string): void => {
    if (!valid) {
      throw new UserError(`The setting ${name} must be ${expected}, not ${JSON.stringify(settings[name])}.`);
    }
  };
  for (const name of Object.keys(wholeNumberRanges) as (keyof typeof wholeNumberRanges)[]) {
    const [least, most] = wholeNumberRanges[name];
    const valid = isWhole(settings[name], least, most) || settings[name] === defaults[name];
    demand(name, valid, `a whole number from ${least} to ${most}`);
  }
  const { learningRate, dropout, pooling, charNgrams, classWeights } = settings;
  const isRange = charNgrams.length === 2 && isWhole(charNgrams[0], 1, 10) && isWhole(charNgrams[1], charNgrams[0], 10);
  const arePositive =
    typeof classWeights === 'object' && Object.values(classWeights).every((weight) => weight > 0 && weight < Infinity);
  demand('learningRate', learningRate > 0, 'above 0');
  demand('dropout', dropout >= 0 && dropout < 1, 'at least 0 and below 1');
  demand('tokeniser', ['developer', 'simple'].includes(settings.tokeniser), 'developer or simple');
  demand('edges', typeof settings.edges === 'boolean', 'true or false');
  demand('pooling', pooling === 'mean' || pooling === 'sqrt', 'mean or sqrt');
  demand('charNgrams', charNgrams.length === 0 || isRange, 'the shortest and the longest length, from 1 to 10');
  demand('classWeights', classWeights === 'balanced' || arePositive, 'balanced, or a number above 0 for each label');
  return settings;
}
