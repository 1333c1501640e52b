import { isDeepStrictEqual } from 'node:util';
import type { Database, Pipeline, Policy, Versions } from '@threadsense/store';
import type { Composition } from '../composition.js';
import { catalogueOf, differingParts, ownModelMark, providerIdOf, SupersededError, versionsOf } from './versions.js';

export interface ActivationOptions {
  /** What is left out stays as the database has it. */
  readonly policy?: Partial<Policy>;
  /** Providers whose metrics are to be removed. Without this, a missing provider is an error. */
  readonly drop?: readonly string[];
  /** Annotators that are to give up the operator's own model. Without this, a missing model is an error. */
  readonly builtInModels?: readonly string[];
  /** Recomputes everything, and takes over even from newer versions. An unfinished rebuild goes on where it stopped. */
  readonly rebuild?: boolean;
}

const defaultPolicy: Policy = { bots: [], people: [], responseTargetHours: 48 };

/**
 * Makes this composition the database's active one, and queues whatever history must catch up. Since the queue is
 * stored, catching up survives interruption.
 * @param shared whether other instances may be running, so that a set which was replaced must not come back unasked.
 */
export async function activate(
  transaction: Database,
  composition: Composition,
  { policy: given = {}, drop = [], builtInModels = [], rebuild = false }: ActivationOptions,
  shared: boolean,
): Promise<void> {
  const versions = versionsOf(composition);
  const chosen = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const isActive = (active: Pipeline | undefined): boolean =>
    !!active &&
    differingParts(active.versions, versions).length === 0 &&
    isDeepStrictEqual({ ...active.policy, ...chosen }, { ...active.policy }) &&
    (!rebuild || active.rebuilding);
  if (isActive(await transaction.pipelines.active())) {
    return;
  }
  await transaction.lock('update');
  await transaction.lock('intake');
  const history = await transaction.pipelines.history();
  const active = history.at(0);
  if (isActive(active)) {
    return;
  }
  const changed = differingParts(active?.versions ?? {}, versions);
  refuseMissingProviders(changed, versions, drop);
  refuseMissingModels(active?.versions ?? {}, versions, builtInModels);
  if (active && changed.length > 0 && shared && !rebuild) {
    refuseOlder(history, versions, changed);
  }
  const generation = (active?.generation ?? 0) + 1;
  const annotationsHold = active && !rebuild && changed.every((part) => providerIdOf(part) || !versions[part]);
  const pipeline: Pipeline = {
    generation,
    versions,
    policy: { ...defaultPolicy, ...active?.policy, ...chosen },
    annotatedSince: annotationsHold ? active.annotatedSince : generation,
    rebuilding: rebuild,
  };
  await transaction.pipelines.add(pipeline, catalogueOf(composition));
  await transaction.queue.addAll();
  await transaction.observations.markAllDaysDirty();
}

/** The active pipeline, if it has these versions. Hold the `update` or `intake` lock, so that it stays active. */
export async function requireActive(transaction: Database, versions: Versions): Promise<Pipeline> {
  const active = await transaction.pipelines.active();
  const changed = differingParts(active?.versions ?? {}, versions);
  if (!active || changed.length > 0) {
    throw new SupersededError(`the database has other versions of: ${changed.join(', ')}`);
  }
  return active;
}

/** Going on without a provider would either erase its rows or let them go stale unseen. */
function refuseMissingProviders(changed: readonly string[], versions: Versions, drop: readonly string[]): void {
  const missing = changed
    .filter((part) => !versions[part])
    .flatMap((part) => providerIdOf(part) ?? [])
    .filter((id) => !drop.includes(id));
  if (missing.length > 0) {
    throw new SupersededError(
      `the database has metrics from providers that are not loaded: ${missing.join(', ')}. Nothing was changed. ` +
        `Load them (see --plugin, --model and --providers), or remove their metrics with "threadsense rebuild --drop ${missing.join(',')}"`,
    );
  }
}

/** One forgotten option would otherwise relabel all history with the built-in model, unseen. */
function refuseMissingModels(active: Versions, versions: Versions, builtInModels: readonly string[]): void {
  const key = Object.keys(versions)
    .filter((part) => active[part]?.startsWith(ownModelMark) && !versions[part].startsWith(ownModelMark))
    .map((part) => part.replace('annotator ', ''))
    .find((each) => !builtInModels.includes(each));
  if (key !== undefined) {
    throw new SupersededError(
      `the database's ${key} labels are from a model of your own. Nothing was changed. ` +
        `Give --model ${key}=FILE again, or go back with "threadsense rebuild --model ${key}=built-in"`,
    );
  }
}

function refuseOlder(history: readonly Pipeline[], versions: Versions, changed: readonly string[]): void {
  const wasReplaced = history.some((past) => differingParts(past.versions, versions).length === 0);
  const isLower = changed.some((part) => parseInt(versions[part]) < parseInt(history[0].versions[part]));
  if (wasReplaced || isLower) {
    throw new SupersededError(
      `the database has moved on to other versions of: ${changed.join(', ')}. ` +
        'Upgrade this instance, or go back to its versions with "threadsense rebuild"',
    );
  }
}
