import { createRandom } from '@threadsense/evaluation';
import { builtinRules } from 'eslint/use-at-your-own-risk';
import type { Row } from '../core/row.js';
import { writtenCorpus } from '../cues/written-examples.js';

const fillers = ['value', 'items', 'props', 'config', 'result', 'onChange', '2', '4', '12', '80'];
/** Each is short, and has thousands of people's short remarks against it. */
const weight = 2;

/** ESLint's own messages, which review bots post word for word, with and without the name of the rule. */
export function linterRows(): Row[] {
  const random = createRandom(1);
  return [...builtinRules].flatMap(([rule, { meta }]) =>
    Object.entries(meta?.messages ?? {}).map(([id, template]) => {
      const message = template.replace(/\{\{.*?\}\}/g, () => fillers[random.integer(fillers.length)]);
      const body = [message, `${message} ${rule}`, `${message} (${rule})`][random.integer(3)];
      const context = { place: 'response' } as const;
      return {
        id: `${rule}:${id}`,
        corpus: writtenCorpus,
        source: { body },
        context,
        labels: ['bot'],
        weight,
        raw: {},
      };
    }),
  );
}
