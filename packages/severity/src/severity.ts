import { builtInRules, ModelAnnotator, plainFunction } from '@threadsense/classifier-kit';
import type { BuiltInAnnotations } from '@threadsense/messages';

/** The rest of a report is mostly steps and versions, which only dilute what the title says. */
const bodyTokens = 60;

/** Labels the opener of an issue, and no other message. A declared severity that is one of the seven labels wins. */
export const severityAnnotator = new ModelAnnotator<'severity', BuiltInAnnotations['severity']>({
  key: 'severity',
  model: new URL('../assets/severity.model', import.meta.url),
  revision: 2,
  ...builtInRules.severity,
  tokens: ({ tokens, titleTokenCount }) => ({ ...tokens, count: Math.min(tokens.count, titleTokenCount + bodyTokens) }),
});

/** The severity of a report, which is taken to open an issue unless its `place` or `channel` says otherwise. */
export const classifySeverity = plainFunction(severityAnnotator, { place: 'opener', channel: 'issue' });
