import { builtInRules, ModelAnnotator, plainFunction } from '@threadsense/classifier-kit';
import type { BuiltInAnnotations } from '@threadsense/messages';
import { accountStanding } from './account-standing.js';
import { attackFeatures } from './attacks/attack-features.js';
import { tellingTokens } from './attacks/telling-tokens.js';

/** Labels insults, mockery, harassment and abusive profanity. Blunt criticism and technical words are civil. */
export const toxicityAnnotator = new ModelAnnotator<'toxicity', BuiltInAnnotations['toxicity']>({
  ...builtInRules.toxicity,
  key: 'toxicity',
  model: new URL('../assets/toxicity.model', import.meta.url),
  features: [accountStanding, attackFeatures],
  tokens: tellingTokens,
});

/** Whether a text or a message is toxic or civil. */
export const classifyToxicity = plainFunction(toxicityAnnotator);
