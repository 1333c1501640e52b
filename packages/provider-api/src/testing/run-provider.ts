import type { Channel, MetricValue, Period } from '@threadsense/messages';
import { isDerived, type MetricDefinition } from '../metric.js';
import type { Concern, MetricProvider, MetricSettings } from '../provider.js';
import { formatDay, periodAround, type Day } from '../runtime/calendar.js';
import { Catalogue } from '../runtime/catalogue.js';
import { measureDays, type DaySummary } from '../runtime/measure-days.js';
import { Observer } from '../runtime/observer.js';
import { resolveProviders } from '../runtime/resolve-providers.js';
import type { Summary } from '../runtime/summary.js';
import type { TestMessage } from './test-message.js';
import { threadsFor } from './test-threads.js';

export interface RunOptions extends Partial<MetricSettings> {
  /** `all` by default, as is the channel. */
  readonly period?: Period;
  readonly channel?: Channel | 'all';
  /** Providers of the metrics that this one derives from. */
  readonly others?: readonly MetricProvider[];
  /** For each period, the value of any other metric that this one derives from; 1 by default. */
  readonly given?: Readonly<Record<string, number>>;
}

/** A provider's metric values for some messages, computed in memory by the engine's own rules. What it throws is thrown. */
export function runProvider(
  provider: MetricProvider,
  messages: readonly TestMessage[],
  options: RunOptions = {},
): MetricValue[] {
  const { period = 'all', channel = 'all', others = [], given = {}, responseTargetHours = 48 } = options;
  const { providers, metrics } = resolveProviders(
    [provider, ...others, standIns([provider, ...others], given)],
    [provider],
  );
  const catalogue = new Catalogue(metrics, (metric, cause) => {
    throw new Error(`${metric} could not be derived: ${cause}`);
  });
  const periods = new Map<string, { project: string; start: Day | undefined; summaries: DaySummary[] }>();
  for (const each of providers) {
    for (const thread of threadsFor(each, messages)) {
      const days = new Map<Day, Summary>();
      new Observer(each).observe(thread, { responseTargetHours }, days);
      for (const [day, summary] of days) {
        const start = period === 'all' ? undefined : periodAround(day, period).first;
        const key = JSON.stringify([thread.project, start === undefined ? '' : formatDay(start)]);
        const entry = periods.get(key) ?? { project: thread.project, start, summaries: [] };
        entry.summaries.push({ day, channel: thread.channel, summary });
        periods.set(key, entry);
      }
    }
  }
  return [...periods]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, { project, start: first, summaries }]) => {
      const span = first === undefined || period === 'all' ? undefined : periodAround(first, period);
      const start = span ? formatDay(span.first) : null;
      return measureDays(
        catalogue,
        summaries.sort((a, b) => a.day - b.day),
        channel,
        span,
      )
        .filter(({ metric }) => provider.metrics.some(({ id }) => id === metric))
        .map(({ metric, dimensions, value }) => ({ metric, project, channel, period, start, dimensions, value }));
    });
}

/** The concerns that a provider raises about some messages' threads. */
export function concernsOf(
  provider: MetricProvider,
  messages: readonly TestMessage[],
): (Concern & { thread: string })[] {
  return threadsFor(provider, messages).flatMap((thread) =>
    new Observer(provider)
      .observe(thread, { responseTargetHours: 48 }, new Map())
      .map((concern) => ({ ...concern, thread: thread.id })),
  );
}

/** Declares the metrics that these providers derive from and none of them has, such as built-in ones. */
function standIns(providers: readonly MetricProvider[], given: Readonly<Record<string, number>>): MetricProvider {
  const declared = providers.flatMap(({ metrics }) => metrics);
  const sources = new Set(declared.flatMap((metric) => (isDerived(metric) ? metric.from : [])));
  const metrics = [...sources]
    .filter((id) => !declared.some((metric) => metric.id === id))
    .map((id): MetricDefinition => ({ id, unit: 'given', definition: 'Given by the test.', aggregation: 'mean' }));
  return {
    id: 'stand-ins',
    version: 1,
    metrics,
    observe: ({ messages }) =>
      messages.flatMap(({ time }) => metrics.map(({ id }) => ({ metric: id, time, value: given[id] }))),
  };
}
