import type { Dimensions, MetricValue } from '@threadsense/messages';
import type { Measurement } from '@threadsense/provider-api';

/** All values of a period as one JSON list, which the view `metric_values` reads too. */
export function encodeMeasurements(measurements: readonly Measurement[]): string {
  return JSON.stringify(
    measurements.map(({ metric, dimensions, value, samples }) => [metric, dimensions, value, samples]),
  );
}

export function decodeMeasurements(text: string): Measurement[] {
  const entries = JSON.parse(text) as [string, Dimensions, number, number][];
  return entries.map(([metric, dimensions, value, samples]) => ({ metric, dimensions, value, samples }));
}

/** A measurement with its whole identity, in the order of fields that is printed and published. */
export function metricValueOf(
  { project, channel, period, start }: Omit<MetricValue, keyof Measurement>,
  { metric, dimensions, value }: Measurement,
): MetricValue {
  return { metric, project, channel, period, start, dimensions, value };
}
