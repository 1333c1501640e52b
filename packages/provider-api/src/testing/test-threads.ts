import { prepareDocument } from '@threadsense/code-detector';
import { labelSets, type Annotation, type Message } from '@threadsense/messages';
import type { MetricProvider, Requirement } from '../provider.js';
import { arrangeThread, byTime, inThreadOrder, placeInThread } from '../runtime/arrange-thread.js';
import type { Thread, ThreadMessage } from '../thread.js';
import { completeMessages, type CompletedMessage, type TestMessage } from './test-message.js';

const defaultLabels: Record<string, string | string[]> = {
  sentiment: 'neutral',
  emotion: [],
  content: ['other'],
  severity: 'normal',
  toxicity: 'civil',
  hate: 'none',
  spam: 'legitimate',
  automated: 'human',
};

/** The threads as the engine would give them to this provider. Bots are told by `authorType` or a `[bot]` suffix. */
export function threadsFor(provider: MetricProvider, given: readonly TestMessage[]): Thread[] {
  const messages = completeMessages(provider, given).sort(byTime);
  const threadOf = (message: CompletedMessage): CompletedMessage[] =>
    inThreadOrder(
      message.thread,
      messages.filter(({ project, thread }) => project === message.project && thread === message.thread),
    );
  const threads = messages.filter((message) => threadOf(message)[0] === message).map(threadOf);
  const channelOf = new Map(threads.flatMap((members) => members.map((each) => [each, members[0].channel] as const)));
  const writtenBy = (project: string, author: string): CompletedMessage[] =>
    messages.filter((each) => each.project === project && each.author === author);
  return threads.map((members) => {
    const { project, id, thread, channel, closedAt, author: firstAuthor } = members[0];
    const view = members.map((message): ThreadMessage => {
      const own = writtenBy(project, message.author);
      return {
        ...annotated(provider, message, id === thread ? firstAuthor : undefined, channel),
        firstInProject: own[0] === message,
        firstInChannel: own.find((each) => channelOf.get(each) === channel) === message,
      };
    });
    const isBot = (author: string): boolean =>
      author.endsWith('[bot]') || writtenBy(project, author).some(({ authorType }) => authorType === 'bot');
    return arrangeThread(
      { project, id: thread, channel, closedAt: closedAt ? Date.parse(closedAt) : undefined },
      view,
      isBot,
    );
  });
}

function annotated(
  { requires = [], readsText }: MetricProvider,
  message: CompletedMessage,
  openingAuthor: string | undefined,
  channel: Message['channel'],
): Omit<ThreadMessage, 'firstInProject' | 'firstInChannel'> {
  const { id, parent, author, role, time, title, body, labels = {} } = message;
  const place = placeInThread(message, message.thread, openingAuthor);
  const document = prepareDocument({ ...message, title: place === 'opener' ? title : undefined });
  const annotate = (requirement: Requirement): [string, Annotation | undefined] => {
    const key = typeof requirement === 'string' ? requirement : requirement.key;
    if (typeof requirement !== 'string' && !labels[key]) {
      return [key, requirement.annotate(document, { ...message, place })];
    }
    const applies = key !== 'severity' || (place === 'opener' && channel === 'issue');
    const usual = defaultLabels[key] ?? (place === 'opener' ? 'request' : 'reply');
    return [key, applies ? certain(key, labels[key] ?? usual) : undefined];
  };
  const annotations = Object.fromEntries(requires.map(annotate));
  const lineKinds = [...new Set(document.lines.map(({ kind }) => kind))];
  return { id, parent, author, role, time, lineKinds, annotations, ...(readsText && { title, body }) };
}

function certain(key: string, given: string | readonly string[]): Annotation {
  const labels = [given].flat();
  const all: readonly string[] = labelSets[key as keyof typeof labelSets] ?? labels;
  const unknown = labels.find((label) => !all.includes(label));
  if (unknown) {
    throw new Error(`${key} has no label "${unknown}"; it has ${all.join(', ')}`);
  }
  const scores = Object.fromEntries(all.map((label) => [label, Number(labels.includes(label))]));
  return Array.isArray(given) || Array.isArray(defaultLabels[key]) ? { labels, scores } : { label: labels[0], scores };
}
