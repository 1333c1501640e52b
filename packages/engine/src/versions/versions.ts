import { isDerived } from '@threadsense/provider-api/runtime';
import type { CatalogueEntry, Versions } from '@threadsense/store';
import type { Composition } from '../composition.js';

/** Rises when the engine itself would store something else for the same messages. */
const engineVersion = '2';

/** Starts the version of an annotator whose model the operator supplied. Such a version is neither newer nor older. */
export const ownModelMark = 'own ';

export function versionsOf({ providers, annotators, preparer, judge }: Composition): Versions {
  return Object.fromEntries([
    ['engine', engineVersion],
    ['documents', preparer.version()],
    ['author judge', judge.version()],
    ...annotators.map((annotator) => [`annotator ${annotator.key}`, String(annotator.version())]),
    ...providers.map(({ id, version }) => [`provider ${id}`, String(version)]),
  ]) as Versions;
}

/** In the order in which metrics are computed. */
export function catalogueOf({ providers, metrics }: Composition): CatalogueEntry[] {
  return metrics.map((metric) => {
    const { id, unit, definition, dimensions } = metric;
    const provider = providers.find((each) => each.metrics.includes(metric))?.id ?? '';
    const method = isDerived(metric)
      ? { from: metric.from }
      : { aggregation: metric.aggregation, series: metric.series };
    return { id, provider, unit, definition, dimensions, ...method };
  });
}

/** The names of the parts that are not the same in both. */
export function differingParts(a: Versions, b: Versions): string[] {
  return Object.keys({ ...a, ...b }).filter((part) => a[part] !== b[part]);
}

export function providerIdOf(part: string): string | undefined {
  return /^provider (.*)/.exec(part)?.[1];
}

/** Another set of versions is active in the database, so this instance must not write. */
export class SupersededError extends Error {
  // The operator can mend this, so it is reported as a UserError is.
  override name = 'UserError';
}
