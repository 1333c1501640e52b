import { hashToken, type Tokens } from '@threadsense/text-normalisation';
import { documentFeatures } from './feature-group.js';
import { WordSet } from './word-set.js';

const thanks = new WordSet('thanks thank thx thanx cheers appreciate');
const contrasts = new WordSet('but however unfortunately sadly still');
/** These are a contrast after "not". */
const successes = new WordSet('help work working change fix solve');
const not = hashToken('not');

/** How far into a text the thanks may be, and how far after them the contrast, in tokens. */
const [thanksReach, contrastReach] = [4, 14];
/** Numeric features learn slowly, and this one has to undo a text's strongest word. */
const strength = 10;

function takesThanksBack({ count, hashes }: Tokens): boolean {
  let at = 0;
  while (at < count && !thanks.has(hashes[at])) {
    if (++at === thanksReach) {
      return false;
    }
  }
  for (const end = Math.min(count, ++at + contrastReach); at < end; at++) {
    if (contrasts.has(hashes[at]) || (hashes[at - 1] === not && successes.has(hashes[at]))) {
      return true;
    }
  }
  return false;
}

/** Marks "Thanks, but that did not help". No weights on words can: "but" means little without the thanks. */
export const contrastFeature = documentFeatures(['thanksThenContrast'], ({ tokens }, values) => {
  values[0] = takesThanksBack(tokens) ? strength : 0;
});
