import { channels, labelSets } from '@threadsense/messages';
import type { TestMessage } from './test-message.js';

/** Stands in every author's name and every text, so that it can be looked for in what would be published. */
export const privateMark = 'qzxprivate';

const person = (index: number): string => `${privateMark}-${index}`;
const body = `Does ${privateMark} crash for you too?\n\n\`\`\`\nthrow new Error();\n\`\`\``;
const opener = { id: 'thread', thread: 'thread', author: person(0), title: privateMark, body };

/** Messages that between them have every built-in label. */
const everyLabel = Array.from({ length: 8 }, (_, index) => ({
  author: person(index % 3),
  body,
  labels: Object.fromEntries(Object.entries(labelSets).map(([key, labels]) => [key, labels[index % labels.length]])),
}));

/** Threads that real data holds and a first draft of a provider forgets. */
export const awkwardThreads: Readonly<Record<string, readonly TestMessage[]>> = {
  'a thread with no response': [opener],
  'a thread whose opener has not been seen': [{ thread: 'thread', author: person(1), body }],
  'a thread that a bot opened': [
    { ...opener, author: 'helper[bot]' },
    { author: person(1), body },
  ],
  'a thread with only bots': [
    { ...opener, author: 'helper[bot]' },
    { author: 'other[bot]', body },
  ],
  'a thread in which only the opener writes': [opener, { author: person(0), body }],
  'a thread with empty messages': [{ ...opener, title: undefined, body: '' }, { author: person(1) }],
  'a response dated before its opener': [opener, { author: person(1), body, createdAt: '2023-12-31T23:00:00Z' }],
  'a thread closed before it was opened': [{ ...opener, closedAt: '2023-06-01T00:00:00Z' }],
  'a thread closed years later': [{ ...opener, closedAt: '2030-02-28T12:00:00Z' }, ...everyLabel],
  ...Object.fromEntries(
    channels.map((channel) => [`a long thread in the channel ${channel}`, [{ ...opener, channel }, ...everyLabel]]),
  ),
};
