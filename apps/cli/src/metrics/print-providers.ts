import { keyOf, type Composition } from '@threadsense/engine';
import type { MetricProvider } from '@threadsense/provider-api';
import type { FailureCount, Store, Versions } from '@threadsense/store';
import { loadComposition } from '../pipeline/load-composition.js';
import { mayExist, withPipeline } from '../pipeline/open-pipeline.js';
import { modelProviderPrefix } from '../pipeline/own-models.js';
import type { PipelineOptions } from '../pipeline/pipeline-options.js';
import { formatCount, formatTable, print, printable } from '../terminal/output.js';

export interface ProvidersOptions extends PipelineOptions {
  readonly format: 'table' | 'jsonl';
}

interface StoredState {
  readonly versions: Versions;
  readonly rows: Map<string, number>;
  readonly failures: readonly FailureCount[];
}

/** Lists the catalogue. Where there is a database, it adds what explains an empty metric. */
export async function printProviders(options: ProvidersOptions): Promise<void> {
  const [composition, state] = mayExist(options.db)
    ? await withPipeline(
        { ...options, create: false },
        async (each) => [each.composition, await stateOf(each.store)] as const,
      )
    : [(await loadComposition(options)).composition, undefined];
  const loaded = composition.providers.map((provider) => describe(provider, composition, state));
  const absent = Object.entries(state?.versions ?? {})
    .filter(([part]) => part.startsWith('provider ') && !loaded.some(({ id }) => part === `provider ${id}`))
    .map(([part, version]) => ({
      id: part.slice('provider '.length),
      version: Number(version),
      annotators: [],
      providers: [],
      status: `in the database but not loaded: add ${part.includes(` ${modelProviderPrefix}`) ? '--model' : '--plugin'}`,
      metrics: [],
    }));
  for (const provider of [...loaded, ...absent]) {
    await print(options.format === 'jsonl' ? `${JSON.stringify(provider)}\n` : formatProvider(provider));
  }
}

async function stateOf(store: Store): Promise<StoredState> {
  return {
    versions: (await store.pipelines.active())?.versions ?? {},
    rows: await store.periods.countValuesByMetric(),
    failures: await store.threads.failures(),
  };
}

interface ProviderDescription {
  readonly id: string;
  readonly version: number;
  readonly annotators: readonly string[];
  readonly providers: readonly string[];
  readonly status: string;
  readonly metrics: readonly {
    id: string;
    unit: string;
    dimensions: readonly string[];
    definition: string;
    rows?: number;
  }[];
}

function describe(provider: MetricProvider, { providers }: Composition, state?: StoredState): ProviderDescription {
  const sources = provider.metrics.flatMap((metric) => ('from' in metric ? metric.from : []));
  return {
    id: provider.id,
    version: provider.version,
    annotators: (provider.requires ?? []).map(keyOf),
    providers: providers
      .filter((each) => each !== provider && each.metrics.some(({ id }) => sources.includes(id)))
      .map(({ id }) => id),
    status: statusOf(provider, state),
    metrics: provider.metrics.map(({ id, unit, dimensions = [], definition }) => ({
      id,
      unit,
      dimensions,
      definition,
      rows: state && (state.rows.get(id) ?? 0),
    })),
  };
}

function statusOf({ id, version }: MetricProvider, state: StoredState | undefined): string {
  const stored = state?.versions[`provider ${id}`];
  const failure = state?.failures.find(({ source }) => source === id || source === '*');
  if (stored !== String(version)) {
    return state
      ? `the database has ${stored ? `version ${stored}` : 'not run it'}: run "threadsense analyse"`
      : 'no database';
  }
  return failure
    ? `failed on ${formatCount(failure.threads, 'thread')}, such as ${failure.thread}: ${failure.cause}`
    : 'active';
}

function formatProvider({ id, version, annotators, providers, status, metrics }: ProviderDescription): string {
  const needs = [...annotators.map((key) => `annotator ${key}`), ...providers.map((other) => `provider ${other}`)];
  const heading = printable(
    `${id}, version ${version} (${status})${needs.length > 0 ? `; needs ${needs.join(', ')}` : ''}`,
  );
  const rows = metrics.map((each) => [
    `  ${each.id}`,
    each.unit,
    each.dimensions.join(', '),
    each.rows ?? '-',
    each.definition,
  ]);
  return `${heading}\n${rows.length > 0 ? formatTable(['  Metric', 'Unit', 'By', 'Rows', 'Definition'], rows) : ''}\n`;
}
