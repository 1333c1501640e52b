import { labelSets } from '@threadsense/messages';
import { builtInProviders } from '@threadsense/metrics';
import type { Metric } from '../../src/data-source.js';

/** Okabe and Ito's colours, which stay apart under every common kind of colour blindness. */
export const palette = ['blue', 'orange', 'green', 'red', 'sky', 'pink', 'yellow', 'grey'] as const;
export type Colour = (typeof palette)[number];

export interface ChartSpec {
  readonly title: string;
  /** Bars are stacked, so they suit only counts. */
  readonly kind: 'bar' | 'line';
  /** The name of each metric's series, by metric id. With dimensions, their values name the series. */
  readonly metrics: Readonly<Record<string, string>>;
  /** The values of the dimension, in order. */
  readonly order?: readonly string[];
  readonly colours?: readonly Colour[];
  /** In place of the metrics' own definitions, where those would repeat each other. */
  readonly definition?: string;
  /** What its observations are. Without this, it rests on all messages by people. */
  readonly restsOn?: string;
  readonly predicted?: boolean;
}

export const responseChart: ChartSpec = {
  title: 'Time to first response',
  kind: 'line',
  metrics: { 'response.first_human.median': 'Median', 'response.first_human.p90': '90th percentile' },
  definition: 'From the opener to the first message by another person, over answered threads, by day of opening.',
  restsOn: 'answered threads',
};

export const threadsChart: ChartSpec = {
  title: 'Threads opened',
  kind: 'bar',
  metrics: { 'threads.answered': 'Answered', 'threads.unanswered': 'Unanswered' },
  definition: "Threads opened by people. One is answered once a person other than the opener's author has written.",
  restsOn: 'threads',
};

const support: ChartSpec[] = [
  responseChart,
  threadsChart,
  {
    title: 'Requests against replies',
    kind: 'bar',
    metrics: { 'messages.replies': 'Replies', 'messages.requests': 'Requests' },
    definition: 'Messages by people, each classified as a request or as a reply.',
    predicted: true,
  },
  {
    title: 'Outcomes',
    kind: 'bar',
    metrics: { 'outcome.count': 'Threads' },
    order: ['accepted', 'resolved', 'solution-failed', 'solution-suggested', 'none'],
    colours: ['blue', 'sky', 'red', 'yellow', 'grey'],
    restsOn: 'threads',
    predicted: true,
  },
  {
    title: 'Content',
    kind: 'bar',
    metrics: { 'content.count': 'Messages' },
    order: labelSets.content,
    predicted: true,
  },
  {
    title: 'Severity',
    kind: 'bar',
    metrics: { 'severity.count': 'Issues' },
    order: labelSets.severity,
    colours: ['pink', 'red', 'orange', 'grey', 'sky', 'blue', 'green'],
    restsOn: 'issues',
    predicted: true,
  },
];

const tone: ChartSpec[] = [
  {
    title: 'Sentiment',
    kind: 'bar',
    metrics: { 'sentiment.count': 'Messages' },
    order: ['negative', 'positive', 'neutral'],
    colours: ['red', 'blue', 'grey'],
    predicted: true,
  },
  {
    title: 'How threads start and end',
    kind: 'line',
    metrics: { 'sentiment.thread_start.mean': 'First message', 'sentiment.thread_end.mean': 'Last message' },
    definition: "Mean sentiment of each thread's first and last message, with negative −1, neutral 0 and positive 1.",
    restsOn: 'threads',
    predicted: true,
  },
  {
    title: 'Emotions',
    kind: 'bar',
    metrics: { 'emotion.count': 'Messages' },
    order: labelSets.emotion,
    colours: ['pink', 'green', 'red', 'blue', 'orange', 'sky'],
    predicted: true,
  },
  {
    title: 'Toxicity, hate and spam',
    kind: 'bar',
    metrics: { 'toxicity.count': 'Toxic', 'hate.count': 'Hate speech', 'spam.count': 'Spam' },
    colours: ['red', 'pink', 'sky'],
    definition: 'Messages by people that are flagged. A message can have several flags.',
    predicted: true,
  },
];

const community: ChartSpec[] = [
  {
    title: 'People and bots',
    kind: 'bar',
    metrics: { 'messages.count': 'By people', 'messages.bot': 'By bots' },
    colours: ['blue', 'grey'],
    definition:
      'All messages. An author is a bot when declared, listed or detected as one. No other chart counts bots.',
    restsOn: 'messages',
  },
  { title: 'Active and new people', kind: 'line', metrics: { 'authors.active': 'Active', 'authors.new': 'New' } },
];

export const sections = [
  { title: 'Support', charts: support },
  { title: 'Tone', charts: tone },
  { title: 'Community', charts: community },
];

/** The chart of any metric, from its declaration alone. */
export function plainChart({ id, provider, unit, aggregation, dimensions, from }: Metric): ChartSpec {
  const adds = aggregation === 'count' || aggregation === 'sum';
  const counts = aggregation === 'count' && /^(messages|threads)$/.test(unit) && !dimensions?.length;
  const builtIn = builtInProviders.find((each) => each.id === provider);
  return {
    title: id,
    kind: adds ? 'bar' : 'line',
    metrics: { [id]: id },
    restsOn: counts ? unit : 'observations',
    // What a plugin reads is not stored, but a provider that `--model` adds counts nothing but predictions.
    predicted: builtIn ? Boolean(builtIn.requires ?? from) : provider.startsWith('model.'),
  };
}
