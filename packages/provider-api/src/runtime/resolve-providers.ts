import { UserError } from '@threadsense/messages';
import { aggregations, isDerived, type MetricDefinition } from '../metric.js';
import type { MetricProvider } from '../provider.js';

export interface ResolvedProviders {
  readonly providers: readonly MetricProvider[];
  /** Each derived metric comes after those that it is derived from. */
  readonly metrics: readonly MetricDefinition[];
}

const identifier = /^[A-Za-z][\w.-]{0,127}$/;

/**
 * Gives the wanted providers with all that they depend on.
 * @throws UserError naming a duplicate id, a missing dependency, a cycle or a faulty declaration.
 */
export function resolveProviders(
  available: readonly MetricProvider[],
  wanted: readonly MetricProvider[] = available,
): ResolvedProviders {
  const owners = findOwners(available);
  const providers = new Set(wanted);
  const metrics = new Set<MetricDefinition>();
  const visit = (metric: MetricDefinition, path: readonly string[]): void => {
    if (path.includes(metric.id)) {
      throw new UserError(`metrics depend on each other in a cycle: ${[...path, metric.id].join(' -> ')}`);
    }
    for (const id of isDerived(metric) && !metrics.has(metric) ? metric.from : []) {
      const source = owners.get(id);
      if (!source) {
        const owner = owners.get(metric.id)?.provider.id;
        throw new UserError(`metric ${metric.id} of provider ${owner} needs ${id}, which no provider declares`);
      }
      providers.add(source.provider);
      visit(source.metric, [...path, metric.id]);
    }
    metrics.add(metric);
  };
  // The loop also reaches providers that are added while it runs.
  for (const provider of providers) {
    provider.metrics.forEach((metric) => visit(metric, []));
  }
  // Sorted, so that the order in which plugins are loaded changes no stored byte.
  return { providers: [...providers].sort((a, b) => (a.id < b.id ? -1 : 1)), metrics: [...metrics] };
}

function findOwners(
  providers: readonly MetricProvider[],
): Map<string, { provider: MetricProvider; metric: MetricDefinition }> {
  const owners = new Map<string, { provider: MetricProvider; metric: MetricDefinition }>();
  const seriesOwners = new Map<string, MetricProvider>();
  const ids = new Set<string>();
  for (const provider of providers) {
    checkDeclaration(provider);
    if (ids.has(provider.id)) {
      throw new UserError(`two providers have the id ${provider.id}`);
    }
    ids.add(provider.id);
    for (const metric of provider.metrics) {
      const series = (!isDerived(metric) && metric.series) || metric.id;
      const rival = owners.get(metric.id)?.provider ?? seriesOwners.get(series);
      if (rival && (rival !== provider || owners.has(metric.id))) {
        const name = owners.has(metric.id) ? `metric ${metric.id}` : `series ${series}`;
        throw new UserError(`${name} is declared twice: by providers ${rival.id} and ${provider.id}`);
      }
      owners.set(metric.id, { provider, metric });
      seriesOwners.set(series, provider);
    }
  }
  return owners;
}

/** A plugin may be plain JavaScript, so the types are not enough. */
function checkDeclaration(provider: MetricProvider): void {
  const demand = (condition: unknown, rule: string): void => {
    if (!condition) {
      throw new UserError(`provider ${provider.id}: ${rule}`);
    }
  };
  const isName = (name: unknown): boolean => typeof name === 'string' && identifier.test(name);
  demand(isName(provider.id), 'its id must be letters, digits, dots, hyphens and underscores');
  demand(Number.isInteger(provider.version), 'its version must be a whole number');
  demand(Array.isArray(provider.metrics), 'it must list its metrics');
  demand(Array.isArray(provider.requires ?? []), 'its "requires" must be a list');
  for (const metric of provider.metrics) {
    demand(Array.isArray(metric.dimensions ?? []), `${metric.id} needs its dimensions as a list`);
    const names = [metric.id, (metric as { series?: string }).series ?? metric.id, ...(metric.dimensions ?? [])];
    demand(names.every(isName), `${metric.id}: names must be letters, digits, dots, hyphens and underscores`);
    demand(metric.unit && metric.definition, `${metric.id} needs a unit and a definition`);
    if (isDerived(metric)) {
      demand(Array.isArray(metric.from) && metric.from.length > 0, `${metric.id} needs "from" as a list of metrics`);
      demand(typeof metric.derive === 'function', `${metric.id} needs a "derive" function`);
    } else {
      demand(
        aggregations.includes(metric.aggregation),
        `${metric.id} needs an aggregation: ${aggregations.join(', ')}`,
      );
      demand(provider.observe, `${metric.id} needs an "observe" function`);
    }
  }
}
