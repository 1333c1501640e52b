import type { Dimensions } from '@threadsense/messages';
import { isDerived, type Observation } from '../metric.js';
import type { Concern, MetricProvider, MetricSettings } from '../provider.js';
import type { Thread } from '../thread.js';
import { dayOf, type Day } from './calendar.js';
import { checkDimensions } from './catalogue.js';
import { remember } from './remember.js';
import { seriesKey } from './series-key.js';
import { emptySummary, type Summary } from './summary.js';

interface Series {
  readonly dimensions: readonly string[] | undefined;
  readonly keyOf: (dimensions: Dimensions | undefined) => string;
  keepsValues: boolean;
  keepsSubjects: boolean;
}

// A year wider than a message's times, so that a provider can file under a time near them.
const earliest = Date.UTC(1899, 0, 1);
const latest = Date.UTC(3001, 0, 1);

/** Runs one provider on threads, and holds it to what it declared. */
export class Observer {
  private readonly series = new Map<string, Series>();

  constructor(readonly provider: MetricProvider) {
    for (const metric of provider.metrics) {
      if (!isDerived(metric)) {
        const name = metric.series ?? metric.id;
        const series = this.series.get(name) ?? {
          dimensions: metric.dimensions,
          keyOf: keyMaker(name, metric.dimensions),
          keepsValues: false,
          keepsSubjects: false,
        };
        series.keepsValues ||= metric.aggregation === 'median' || metric.aggregation === 'p90';
        series.keepsSubjects ||= metric.aggregation === 'distinct' || metric.aggregation === 'concentration';
        this.series.set(name, series);
      }
    }
  }

  /** Adds the thread's observations to `days` and gives its concerns. If it throws, it has added nothing. */
  observe(thread: Thread, settings: MetricSettings, days: Map<Day, Summary>): Concern[] {
    const typed = thread as Thread<never>;
    const observations = [...(this.provider.observe?.(typed, settings) ?? [])];
    const concerns = [...(this.provider.concerns?.(typed, settings) ?? [])];
    const series = observations.map((observation) => this.check(observation));
    concerns.forEach(checkConcern);
    observations.forEach((observation, index) => record(observation, series[index], days));
    return concerns;
  }

  private check({ metric, time, value = 1, subject, dimensions, only }: Observation): Series {
    const series = this.series.get(metric);
    if (!series) {
      throw new Error(`it observed "${metric}", which is not one of its metrics or series`);
    }
    if (typeof time !== 'number' || !(time >= earliest && time < latest)) {
      throw new Error(`${metric} needs a time in milliseconds since 1970`);
    }
    if (!Number.isFinite(value) || Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      throw new Error(`${metric} needs a finite number as its value, below 2^53`);
    }
    if (series.keepsSubjects && typeof subject !== 'string') {
      throw new Error(`${metric} needs a subject`);
    }
    if (only !== undefined && only !== 'channel' && only !== 'all') {
      throw new Error(`${metric} has an "only" that is neither "channel" nor "all"`);
    }
    if (dimensions || series.dimensions) {
      checkDimensions(metric, series.dimensions, dimensions);
    }
    return series;
  }
}

/** Most series have at most one dimension, and then a key is made once and not for each observation. */
function keyMaker(name: string, [dimension, another]: readonly string[] = []): Series['keyOf'] {
  if (dimension === undefined || another !== undefined) {
    return (dimensions) => (dimensions ? seriesKey(name, dimensions) : name);
  }
  const keyOfValue = remember((value) => seriesKey(name, { [dimension]: value }));
  return (dimensions = {}) => keyOfValue(dimensions[dimension]);
}

function checkConcern({ kind, reason, weight, since }: Concern): void {
  if (typeof kind !== 'string' || typeof reason !== 'string' || !Number.isFinite(weight) || !Number.isFinite(since)) {
    throw new Error('a concern needs a kind, a reason, a weight and a time');
  }
}

function record(observation: Observation, series: Series, days: Map<Day, Summary>): void {
  const { metric, time, value = 1, subject = '', dimensions, only } = observation;
  let summary = days.get(dayOf(time));
  if (!summary) {
    days.set(dayOf(time), (summary = emptySummary()));
  }
  const tally = (summary[only ? seriesKey(metric, dimensions, only) : series.keyOf(dimensions)] ??= [0, 0]);
  tally[0] += 1;
  tally[1] += value;
  if (series.keepsValues) {
    (tally[2] ??= []).push(value);
  }
  if (series.keepsSubjects) {
    tally[2] ??= [];
    (tally[3] ??= []).push(subject);
  }
}
