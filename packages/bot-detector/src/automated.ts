import { builtInRules, ModelAnnotator, plainFunction } from '@threadsense/classifier-kit';
import type { BuiltInAnnotations } from '@threadsense/messages';
import { surfaceFeatureNames } from '@threadsense/text-normalisation';

/** A program's own wording comes first. What follows is often people's, such as release notes or a commit message. */
const tokensRead = 60;
const wordCount = surfaceFeatureNames.indexOf('words');

/** Labels whether a program wrote a message. To decide about an author, use `botJudge`. */
export const automatedAnnotator = new ModelAnnotator<'automated', BuiltInAnnotations['automated']>({
  key: 'automated',
  model: new URL('../assets/automated.model', import.meta.url),
  revision: 3,
  ...builtInRules.automated,
  // Bots decorate their notices with emoji, but only people post nothing else.
  canJudge: ({ hasEnglishProse, surface }) => hasEnglishProse && surface[wordCount] > 0,
  tokens: ({ tokens }) => (tokens.count > tokensRead ? { ...tokens, count: tokensRead } : tokens),
});

/** Whether a text or a message reads as a program's or a person's. */
export const classifyAutomated = plainFunction(automatedAnnotator);
