import { describeError, type Dimensions } from '@threadsense/messages';
import { isDerived } from '../metric.js';
import type { DerivedMetric, Measurement, MetricDefinition, ObservedMetric, PeriodValues } from '../metric.js';
import { parseSeriesKey, seriesKey } from './series-key.js';
import { aggregate, type Summary } from './summary.js';

/** Turns a period's summary into metric values. */
export class Catalogue {
  private readonly bySeries = new Map<string, ObservedMetric[]>();
  private readonly derived: DerivedMetric[];

  /** @param metrics with each derived metric after those that it is derived from. */
  constructor(
    metrics: readonly MetricDefinition[],
    private readonly onFailure: (metric: string, cause: string) => void,
  ) {
    this.derived = metrics.filter(isDerived);
    for (const metric of metrics) {
      if (!isDerived(metric)) {
        const series = metric.series ?? metric.id;
        this.bySeries.set(series, [...(this.bySeries.get(series) ?? []), metric]);
      }
    }
  }

  /** @param summary merged for one scope, as `mergeSummary` does. */
  measure(summary: Summary, days: number): Measurement[] {
    const measured = new Map<string, Measurement[]>();
    for (const key of Object.keys(summary).sort()) {
      const { name, dimensions } = parseSeriesKey(key);
      for (const { id, aggregation } of this.bySeries.get(name) ?? []) {
        const value = aggregate(aggregation, summary[key]);
        // While history catches up with a changed aggregation, a tally can lack what it needs.
        if (Number.isFinite(value)) {
          const list = measured.get(id) ?? [];
          list.push({ metric: id, dimensions, value, samples: summary[key][0] });
          measured.set(id, list);
        }
      }
    }
    for (const metric of this.derived) {
      try {
        measured.set(metric.id, derive(metric, measured, days));
      } catch (error) {
        this.onFailure(metric.id, describeError(error));
      }
    }
    return ([] as Measurement[]).concat(...measured.values());
  }
}

function derive(metric: DerivedMetric, measured: Map<string, Measurement[]>, days: number): Measurement[] {
  if (!metric.from.some((id) => measured.get(id)?.length)) {
    return [];
  }
  const all = (id: string): Measurement[] => {
    if (!metric.from.includes(id)) {
      throw new Error(`it reads ${id}, which its "from" does not list`);
    }
    return measured.get(id) ?? [];
  };
  const period: PeriodValues = { days, all, get: (id) => all(id)[0]?.value };
  const usualSamples = all(metric.from[0]).reduce((total, { samples }) => total + samples, 0);
  const values = new Map<string, Measurement>();
  for (const { value, dimensions, samples = usualSamples } of metric.derive(period)) {
    checkDimensions(metric.id, metric.dimensions, dimensions);
    // Dividing by a metric without data gives no number, and no data gives no row.
    if (Number.isFinite(value)) {
      const key = seriesKey(metric.id, dimensions);
      values.set(key, { metric: metric.id, dimensions: parseSeriesKey(key).dimensions, value, samples });
    }
  }
  return [...values.values()];
}

const longestDimension = 256;

export function checkDimensions(metric: string, declared: readonly string[] = [], given: Dimensions = {}): void {
  const fits = (name: string): boolean => typeof given[name] === 'string' && given[name].length <= longestDimension;
  if (Object.keys(given).length !== declared.length || !declared.every(fits)) {
    throw new Error(
      `${metric} needs exactly the dimensions [${declared.join(', ')}], as text of up to ${longestDimension} characters`,
    );
  }
}
