import { existsSync, statSync } from 'node:fs';
import { Engine } from '@threadsense/engine';
import { UserError } from '@threadsense/messages';
import { checkReportPath } from '../dashboard/check-report-path.js';
import type { InputOptions } from '../importing/input-options.js';
import { readInputs } from '../importing/read-inputs.js';
import { InFlight } from '../pipeline/in-flight.js';
import { mayExist, withPipeline, type Pipeline } from '../pipeline/open-pipeline.js';
import type { PipelineOptions } from '../pipeline/pipeline-options.js';
import { formatCount } from '../terminal/output.js';
import { Progress } from '../terminal/progress.js';
import { reportRefusals } from '../terminal/refusals.js';
import { settle } from './settle.js';
import { printSummary, type IngestCounts } from './summary.js';

export interface AnalyseOptions extends PipelineOptions, InputOptions {
  readonly report?: string;
  readonly reportThreads?: number;
}

export function analyse(inputs: string[], options: AnalyseOptions): Promise<void> {
  if (options.report !== undefined) {
    checkReportPath(options.report);
  }
  if (inputs.length === 0 && !mayExist(options.db)) {
    throw new UserError(`name the files to read: there is no database in ${options.db} yet`);
  }
  const expectsMany = !mayExist(options.db) && inputs.some((path) => existsSync(path) && statSync(path).size > 2 ** 20);
  return withPipeline({ ...options, create: inputs.length > 0, expectsMany }, async (pipeline) => {
    const engine = await Engine.start(pipeline.store, pipeline.composition, pipeline.engineOptions);
    const counts: IngestCounts = { read: 0, stored: 0, refused: 0, projects: new Map() };
    try {
      await ingest(inputs, options, pipeline, engine, counts);
    } finally {
      // What was stored before an input failed must show in the metrics too.
      await settle(engine, options.retainText);
    }
    await printSummary(inputs.length > 0 ? counts : undefined, pipeline.reader);
    if (options.report !== undefined) {
      const { writeReport } = await import('../dashboard/write-report.js');
      const projects = [...counts.projects].sort(([, a], [, b]) => b - a).map(([project]) => project);
      await writeReport(pipeline, options.report, { projects, latestThreads: options.reportThreads });
    }
  });
}

async function ingest(
  inputs: string[],
  options: AnalyseOptions,
  { store, importers, pool }: Pipeline,
  engine: Engine,
  counts: IngestCounts,
): Promise<void> {
  const progress = new Progress();
  // One batch is written while the next ones are annotated.
  const batches = new InFlight<number>(pool.capacity, (stored) => void (counts.stored += stored));
  const cursors = {
    get: (key: string) => store.cursors.get(key),
    set: (key: string, value: string) => batches.finish().then(() => store.cursors.set(key, value)),
  };
  try {
    for await (const { records, refusals } of readInputs(inputs, options, { importers, cursors })) {
      reportRefusals(refusals);
      counts.read += records.length;
      counts.refused += refusals.length;
      records.forEach(({ project }) => counts.projects.set(project, (counts.projects.get(project) ?? 0) + 1));
      await batches.add(engine.ingest(records));
      progress.update(`Reading: ${formatCount(counts.read, 'message')}`);
    }
  } finally {
    await batches.finish();
    progress.finish();
  }
}
