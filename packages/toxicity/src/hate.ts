import { builtInRules, ModelAnnotator, plainFunction } from '@threadsense/classifier-kit';
import type { BuiltInAnnotations } from '@threadsense/messages';
import { accountStanding } from './account-standing.js';
import { attackFeatures } from './attacks/attack-features.js';

/** Labels attacks on people for their race, religion, sex or the like. It infers nothing about the author. */
export const hateAnnotator = new ModelAnnotator<'hate', BuiltInAnnotations['hate']>({
  ...builtInRules.hate,
  key: 'hate',
  model: new URL('../assets/hate.model', import.meta.url),
  features: [accountStanding, attackFeatures],
});

/** Whether a text or a message is hate speech. */
export const classifyHate = plainFunction(hateAnnotator);
