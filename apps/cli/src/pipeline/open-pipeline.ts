import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { MetricReader, type Composition, type EngineOptions } from '@threadsense/engine';
import type { Importer } from '@threadsense/provider-api';
import { Store, type OpenStoreOptions } from '@threadsense/store';
import { warn } from '../terminal/output.js';
import { AnnotationPool } from './annotation-pool.js';
import { loadComposition } from './load-composition.js';
import { builtInModels, checkOwnModels } from './own-models.js';
import type { PipelineOptions } from './pipeline-options.js';

/** All that a command needs to read metrics or, after `Engine.start`, to compute them. */
export interface Pipeline {
  readonly store: Store;
  readonly composition: Composition;
  readonly importers: readonly Importer[];
  readonly reader: MetricReader;
  readonly pool: AnnotationPool;
  readonly engineOptions: EngineOptions;
}

/** False for a folder that is not there. A server cannot be told without connecting. */
export function mayExist(database: string): boolean {
  return database.includes('://') || existsSync(database);
}

/**
 * Opens the database with the parts that the options name, and closes it after the work.
 * With `expectsMany` messages to annotate, the worker threads start while the database does.
 */
export async function withPipeline<Result>(
  options: PipelineOptions & OpenStoreOptions & { readonly expectsMany?: boolean },
  work: (pipeline: Pipeline) => Promise<Result>,
): Promise<Result> {
  const { composition, importers } = await loadComposition(options);
  checkOwnModels(options, composition);
  // By default V8 spends more time on optimising PGlite's large, lukewarm functions than that ever saves.
  setFlagsFromString('--wasm-tiering-budget=500000000');
  // This thread has enough to do, and need not compile the classifiers too. A plugin's annotator may be far slower.
  const pool = new AnnotationPool(composition, options, Boolean(options.plugin?.length));
  if (options.expectsMany) {
    pool.startEarly();
  }
  let store: Store | undefined;
  const engineOptions: EngineOptions = {
    policy: { bots: options.bots, people: options.people, responseTargetHours: options.responseTarget },
    drop: options.drop,
    builtInModels: builtInModels(options),
    analyse: (jobs) => pool.run('analyse', jobs, jobs.length),
    onDerivationFailure: (metric, cause) => warn(`metric ${metric} could not be derived: ${cause}`),
  };
  try {
    store = await Store.open(options.db, { create: options.create, ownThread: pool.capacity > 1 });
    const reader = new MetricReader(store, composition.metrics);
    return await work({ store, composition, importers, reader, pool, engineOptions });
  } finally {
    await pool.close();
    await store?.close();
  }
}
