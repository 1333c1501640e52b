import { documentFeatures } from '@threadsense/classifier-kit';
import { abuseIn, abuseKinds } from './abuse.js';

/** Numeric features learn slowly, and one of these has to carry a message. */
const strength = 35;

/** Marks open abuse. With weights on words alone, the name of a group comes to mean hate, and any oath an insult. */
export const attackFeatures = documentFeatures(abuseKinds, ({ tokens }, values) => {
  for (const { kind } of abuseIn(tokens)) {
    values[abuseKinds.indexOf(kind)] = strength;
  }
});
