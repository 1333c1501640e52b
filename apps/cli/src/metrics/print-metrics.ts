import type { Composition, MetricQuery, MetricReading } from '@threadsense/engine';
import { UserError } from '@threadsense/messages';
import picomatch from 'picomatch';
import { withPipeline } from '../pipeline/open-pipeline.js';
import type { PipelineOptions } from '../pipeline/pipeline-options.js';
import { formatCsv } from '../terminal/csv.js';
import { formatJsonLines, formatTable, print, warn } from '../terminal/output.js';
import { chooseProjects } from './choose-projects.js';
import { formatDimensions, formatValue } from './format-value.js';

export interface MetricsOptions extends PipelineOptions, Omit<MetricQuery, 'project' | 'metrics'> {
  readonly project?: string;
  readonly metric?: readonly string[];
  readonly format: 'table' | 'jsonl' | 'csv';
}

const fields = ['metric', 'project', 'channel', 'period', 'start', 'dimensions', 'value'] as const;

export function printMetrics(options: MetricsOptions): Promise<void> {
  return withPipeline({ ...options, create: false }, async ({ reader, store, composition }) => {
    const units = new Map((await reader.catalogue()).map(({ id, unit }) => [id, unit]));
    const unknown = options.metric?.find((glob) => ![...units.keys()].some((id) => picomatch.isMatch(id, glob)));
    if (unknown) {
      throw new UserError(`no metric matches "${unknown}". ${adviceOn(unknown, [...units.keys()], composition)}`);
    }
    const projects = await chooseProjects(reader, options.project);
    if (options.format === 'csv') {
      await print(formatCsv([fields]));
    }
    let count = 0;
    for (const project of projects) {
      const query = { ...options, project, metrics: options.metric };
      // A table's widths depend on all of its rows.
      const pieces = options.format === 'table' ? [await reader.read(query)] : reader.readByPeriod(query);
      for await (const readings of pieces) {
        await print(format(readings, options.format, units));
        count += readings.length;
      }
    }
    if (count === 0) {
      warn(
        'No values: nothing was observed there. "threadsense providers" shows the rows and failures of each metric.',
      );
    }
    for (const id of options.period === 'all' ? await reader.underivable() : []) {
      warn(`${id} is derived by a plugin that is not loaded, so it is left out. Add --plugin.`);
    }
    if (await store.queue.hasWork()) {
      warn('Some stored messages are not in these values yet: a service is catching up, or a run was interrupted.');
    }
  });
}

/** Says why a pattern matches nothing in the database, where that can be told. */
function adviceOn(glob: string, stored: readonly string[], { metrics }: Composition): string {
  if (metrics.some(({ id }) => picomatch.isMatch(id, glob))) {
    return 'It has not been computed: run "threadsense analyse" with its --plugin';
  }
  return stored.some((id) => id.startsWith(glob)) ? `Did you mean "${glob}*"?` : '"threadsense providers" lists them';
}

function format(readings: MetricReading[], form: MetricsOptions['format'], units: Map<string, string>): string {
  if (form === 'jsonl') {
    return formatJsonLines(readings.map((reading) => ({ ...reading, samples: undefined })));
  }
  if (form === 'csv') {
    const cell = (reading: MetricReading, field: (typeof fields)[number]): string | number | null =>
      field === 'dimensions' ? formatDimensions(reading.dimensions) : reading[field];
    return formatCsv(readings.map((reading) => fields.map((field) => cell(reading, field))));
  }
  const rows = readings.map(({ project, start, metric, dimensions, value, samples }) => [
    project,
    start ?? 'all',
    `${metric} ${formatDimensions(dimensions)}`,
    formatValue(value, units.get(metric)),
    samples,
  ]);
  return rows.length > 0 ? formatTable(['Project', 'Period', 'Metric', 'Value', 'Samples'], rows) : '';
}
