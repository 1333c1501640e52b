import { setFlagsFromString } from 'node:v8';
import { annotationJob, OpeningAuthors } from '@threadsense/engine';
import { AnnotationPool } from '../pipeline/annotation-pool.js';
import type { TaskResult } from '../pipeline/annotation-tasks.js';
import { InFlight } from '../pipeline/in-flight.js';
import { loadComposition } from '../pipeline/load-composition.js';
import type { CompositionOptions } from '../pipeline/pipeline-options.js';
import { print } from '../terminal/output.js';
import { csvHeader, type ClassifyBatch } from './classify-batch.js';
import { readTexts, type TextInputOptions } from './text-inputs.js';

export type ClassifyOptions = CompositionOptions & TextInputOptions & Omit<ClassifyBatch, 'messages'>;

export async function classify(inputs: string[], options: ClassifyOptions): Promise<void> {
  const { format, explain } = options;
  const { composition, importers } = await loadComposition(options);
  if (inputs.length > 0) {
    // Each rare kind of line has V8 compile its rule again, with all that it inlined. That was a quarter of the time.
    setFlagsFromString('--max-inlined-bytecode-size=60');
  }
  const pool = new AnnotationPool(composition, options);
  const openers = new OpeningAuthors();
  // Room for this thread's own results, which wait behind those of the workers.
  const batches = new InFlight(2 * pool.capacity, printResult);
  try {
    if (format === 'csv') {
      await printResult([csvHeader(composition, explain)]);
    }
    for await (const batch of readTexts(inputs, options, importers)) {
      const messages = batch.map((message) => ({
        id: message.id,
        project: message.project,
        job: annotationJob(message, openers.placeOf(message)),
      }));
      await batches.add(pool.run('classify', { messages, format, explain }, messages.length));
    }
  } finally {
    await batches.finish().finally(() => pool.close());
  }
}

async function printResult(result: TaskResult<'classify'>): Promise<void> {
  await print(result instanceof Uint8Array ? result : (await import('../terminal/csv.js')).formatCsv(result));
}
