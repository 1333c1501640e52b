import { isDeepStrictEqual } from 'node:util';
import { describeError, type MetricValue } from '@threadsense/messages';
import type { MetricProvider } from '../provider.js';
import { awkwardThreads, privateMark } from './awkward-threads.js';
import { concernsOf, runProvider, type RunOptions } from './run-provider.js';
import type { TestMessage } from './test-message.js';

/**
 * Holds a provider to the rules for all metrics, on awkward threads: it is well declared, does not throw, is pure, leaves
 * its input alone, publishes no author and no text, and gives no negative duration and no share outside 0 to 1.
 * Gives the broken rules; a test expects an empty list.
 */
export function checkConformance(provider: MetricProvider, options: RunOptions = {}): string[] {
  const guarded = withFrozenInput(provider);
  const run = (messages: readonly TestMessage[]): [MetricValue[], unknown] => [
    runProvider(guarded, messages, { period: 'day', ...options }),
    concernsOf(guarded, messages),
  ];
  return Object.entries(awkwardThreads).flatMap(([situation, messages]) => {
    try {
      const [first, second] = [run(messages), atAnotherTime(() => run(messages))];
      const faults = first[0].flatMap((value) => faultsIn(value, provider));
      if (!isDeepStrictEqual(first, second)) {
        faults.push('its results depend on the clock, on chance or on earlier calls');
      }
      return [...new Set(faults)].map((fault) => `on ${situation}: ${fault}`);
    } catch (error) {
      return [`on ${situation}: ${describeError(error)}`];
    }
  });
}

function faultsIn({ metric, dimensions, value }: MetricValue, { metrics }: MetricProvider): string[] {
  const unit = metrics.find(({ id }) => id === metric)?.unit;
  return [
    JSON.stringify(dimensions).toLowerCase().includes(privateMark) && `${metric} would publish an author or text`,
    unit === 'seconds' && value < 0 && `${metric} is a negative duration`,
    unit === 'share' && (value < 0 || value > 1) && `${metric} is a share outside 0 to 1`,
  ].filter((fault) => fault !== false);
}

/** All providers share one thread object, so a change to it would reach the others. */
function withFrozenInput(provider: MetricProvider): MetricProvider {
  const guarded = Object.create(provider) as MetricProvider;
  if (provider.observe) {
    guarded.observe = (thread, settings) => provider.observe?.(freeze(thread), settings) ?? [];
  }
  guarded.concerns = (thread, settings) => provider.concerns?.(freeze(thread), settings) ?? [];
  return guarded;
}

function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

function atAnotherTime<Result>(work: () => Result): Result {
  const clock = globalThis.Date;
  const then = Date.UTC(2001, 1, 3, 4, 5);
  globalThis.Date = new Proxy(clock, {
    construct: (target, given) => Reflect.construct(target, given.length > 0 ? given : [then]) as object,
    get: (target, name) => (name === 'now' ? (): number => then : (Reflect.get(target, name) as unknown)),
  });
  try {
    return work();
  } finally {
    globalThis.Date = clock;
  }
}
