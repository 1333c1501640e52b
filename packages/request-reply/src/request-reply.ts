import { builtInRules, ModelAnnotator, plainFunction } from '@threadsense/classifier-kit';
import type { BuiltInAnnotations } from '@threadsense/messages';
import { tokenise } from '@threadsense/text-normalisation';
import { threadFeatures } from './thread-features.js';

const noWords = tokenise('');

/** Labels whether a message would leave its author waiting if nobody answered. */
export const requestReplyAnnotator = new ModelAnnotator<'requestReply', BuiltInAnnotations['requestReply']>({
  key: 'requestReply',
  model: new URL('../assets/request-reply.model', import.meta.url),
  revision: 2,
  ...builtInRules.requestReply,
  features: [threadFeatures],
  // With no English prose, its place and its marks decide: a bare stack trace that opens an issue is a request.
  tokens: (document) => (document.hasEnglishProse ? document.tokens : noWords),
});

/** Whether a text or a message is a request or a reply. Give its `place` and `channel` when you know them. */
export const classifyRequestReply = plainFunction(requestReplyAnnotator);
