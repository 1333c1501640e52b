import { documentFeatures } from '@threadsense/classifier-kit';
import { attacksGroupAt } from './group-attack.js';
import { attacksPersonAt } from './personal-attack.js';

/** Numeric features learn slowly, and one of these has to carry a message. */
const strength = 35;

/**
 * Marks open abuse, however long the text around it. With weights on words alone, an insult fades in a long message,
 * and the name of a group comes to mean hate.
 */
export const attackFeatures = documentFeatures(['hostileToGroup', 'hostileToPerson'], ({ tokens }, values) => {
  for (let at = 0; at < tokens.count; at++) {
    if (attacksGroupAt(tokens, at)) {
      values[0] = strength;
    } else if (attacksPersonAt(tokens, at)) {
      values[1] = strength;
    }
  }
});
