import { builtInRules, ModelAnnotator, plainFunction } from '@threadsense/classifier-kit';
import type { BuiltInAnnotations } from '@threadsense/messages';
import { accountRatios } from './account-ratios.js';
import { spamTokens } from './spam-tokens.js';

/** Labels unsolicited advertising and scams. A release announcement is legitimate. */
export const spamAnnotator = new ModelAnnotator<'spam', BuiltInAnnotations['spam']>({
  key: 'spam',
  model: new URL('../assets/spam.model', import.meta.url),
  revision: 2,
  ...builtInRules.spam,
  features: [accountRatios],
  tokens: spamTokens,
});

/** Whether a text or a message is spam. Give the author's `account` when you have it. */
export const classifySpam = plainFunction(spamAnnotator);
