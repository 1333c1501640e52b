import { labelSets, parseMessage, type Message } from '@threadsense/messages';
import type { MetricProvider } from '../provider.js';

/**
 * A message for a test, with only what matters to it. By default it is in the thread of the first message, an hour after
 * the one before it, by an author of its own.
 */
export interface TestMessage extends Partial<Message> {
  /** By annotator key. A built-in annotator gives these or its default labels, so no test depends on a model. */
  readonly labels?: Readonly<Record<string, string | readonly string[]>>;
}

export type CompletedMessage = Message & Pick<TestMessage, 'labels'> & { readonly time: number };

/**
 * Fills in what the messages of a test leave out.
 * @throws Error for a field or a key that would be ignored, since the test would then prove nothing.
 */
export function completeMessages({ requires = [] }: MetricProvider, all: readonly TestMessage[]): CompletedMessage[] {
  const keys = [...Object.keys(labelSets), ...requires.map((each) => (typeof each === 'string' ? each : each.key))];
  return all.map(({ labels, ...given }, index) => {
    const message = parseMessage({
      project: 'test',
      id: String(index + 1),
      channel: 'issue',
      thread: all[0].thread ?? all[0].id ?? '1',
      author: `author-${index + 1}`,
      createdAt: new Date(Date.UTC(2024, 0, 1, index)).toISOString(),
      body: '',
      ...given,
    }) as Message;
    const stated = Object.entries<unknown>(given).filter(([, value]) => value || value === 0);
    const [field] = stated.find(([name]) => !(name in message)) ?? [];
    if (field !== undefined) {
      throw new Error(`a test message has no field "${field}"; it has "labels" and those of a Message, as "createdAt"`);
    }
    const key = Object.keys(labels ?? {}).find((each) => !keys.includes(each));
    if (key !== undefined) {
      throw new Error(`there is no annotator "${key}" to give labels to; there are ${[...new Set(keys)].join(', ')}`);
    }
    return { ...message, labels, time: Date.parse(message.createdAt) };
  });
}
