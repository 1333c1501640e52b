import type { LineKind } from '@threadsense/messages';
import type { TokenScanner } from '../tokens/token-scanner.js';
import type { TokenTally } from './token-tally.js';
import { traitBits as bits } from './token-traits.js';

/** How many lines there are of each kind, leaving out those that are only markup or template text. */
export type LineCounts = Record<LineKind, number>;

const anyEmoticon = bits.positiveEmoticon | bits.negativeEmoticon | bits.otherEmoticon;

/** The bits that the features named `first…` and `last…` test, in their order. */
const edgeBits = {
  QuestionMark: bits.question,
  ExclamationMark: bits.exclamation,
  PositiveEmoticon: bits.positiveEmoticon,
  NegativeEmoticon: bits.negativeEmoticon,
  Emoticon: anyEmoticon,
  Ellipsis: bits.ellipsis,
  QuestionWord: bits.questionWord,
  UpvoteWord: bits.upvoteWord,
  ThanksWord: bits.thanksWord,
};

/** The bits of the features that count tokens, in their order. */
const countedBits = {
  positiveEmoticons: bits.positiveEmoticon,
  negativeEmoticons: bits.negativeEmoticon,
  questionMarks: bits.question,
  exclamationMarks: bits.exclamation,
  questionRuns: bits.questionRun,
  exclamationRuns: bits.exclamationRun,
  mixedMarkRuns: bits.mixedMarkRun,
  ellipses: bits.ellipsis,
  questionWords: bits.questionWord,
  negations: bits.negation,
  thanksWords: bits.thanksWord,
  helpWords: bits.helpWord,
  upvoteWords: bits.upvoteWord,
  downvoteWords: bits.downvoteWord,
  urls: bits.url,
  mentions: bits.mention,
  inlineCode: bits.inlineCode,
};

/**
 * The names of a Document's surface features, in order: those of CROSSMINER D3.3 (sections 4.4, 5, 6.3 and 7.3) and a few
 * more. Names that start with `first`, `last` or `has` are 0 or 1, shares run from 0 to 1, and the rest are counts.
 */
export const surfaceFeatureNames: readonly string[] = [
  ...Object.keys(countedBits),
  ...Object.keys(edgeBits).flatMap((name) => [`first${name}`, `last${name}`]),
  'lastFullStop',
  'emoticons',
  'consecutivePositiveEmoticons',
  'consecutiveNegativeEmoticons',
  'words',
  'capitalWords',
  'elongatedWords',
  'hasCode',
  'hasPatch',
  'hasTraceOrLog',
  'hasQuote',
  'proseShare',
  'codeShare',
];

const counted = Object.values(countedBits);
const edges = Object.values(edgeBits);
/** An array that starts with fractions never has to grow or change its kind. */
const halves = Array.from(surfaceFeatureNames, () => 0.5);
const flag = (value: number): number => (value === 0 ? 0 : 1);

export function surfaceFeatures(scan: TokenScanner, tally: TokenTally, lines: LineCounts): number[] {
  const surface = halves.slice();
  let at = 0;
  for (const bit of counted) {
    surface[at++] = tally.count(bit);
  }
  for (const bit of edges) {
    surface[at++] = flag(tally.first & bit);
    surface[at++] = flag(tally.last & bit);
  }
  const prose = lines.prose + lines.mixed;
  const code = lines.code + lines.patch + lines.trace + lines.log;
  const others = [
    flag(tally.last & bits.fullStop),
    tally.count(bits.positiveEmoticon) + tally.count(bits.negativeEmoticon) + tally.count(bits.otherEmoticon),
    tally.repeated(bits.positiveEmoticon),
    tally.repeated(bits.negativeEmoticon),
    scan.words,
    scan.capitalWords,
    scan.elongatedWords,
    flag(code),
    flag(lines.patch),
    flag(lines.trace + lines.log),
    flag(lines.quote),
    prose / (prose + code || 1),
    code / (prose + code || 1),
  ];
  for (let index = 0; index < others.length; index++) {
    surface[at++] = others[index];
  }
  return surface;
}
