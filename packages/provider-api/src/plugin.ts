import { UserError } from '@threadsense/messages';
import type { Annotator } from '@threadsense/text-normalisation';
import { ContainerModule, type ServiceIdentifier } from 'inversify';
import type { Importer } from './importer.js';
import type { MetricProvider } from './provider.js';
import { tokens, type NamedLexicon } from './tokens.js';

export interface Contributions {
  readonly providers?: readonly MetricProvider[];
  /** Not needed for an annotator that one of the providers requires. */
  readonly annotators?: readonly Annotator[];
  /** Each takes the place of the annotator with the same key, such as a built-in model. */
  readonly replacementAnnotators?: readonly Annotator[];
  readonly lexica?: readonly NamedLexicon[];
  readonly importers?: readonly Importer[];
}

const contributionPoints: Record<keyof Contributions, ServiceIdentifier> = {
  providers: tokens.provider,
  annotators: tokens.annotator,
  replacementAnnotators: tokens.replacementAnnotator,
  lexica: tokens.lexicon,
  importers: tokens.importer,
};

/**
 * Makes a plugin's default export. A plugin that needs injection writes its own `ContainerModule` over `tokens`.
 * @throws UserError for anything but the lists of `Contributions`, which would otherwise load and do nothing.
 */
export function definePlugin(contributions: Contributions): ContainerModule {
  const lists = Object.entries(contributions).map(([name, services = []]: [string, unknown]) => {
    if (!Object.hasOwn(contributionPoints, name)) {
      throw new UserError(`definePlugin takes no "${name}", only ${Object.keys(contributionPoints).join(', ')}`);
    }
    if (!Array.isArray(services) || !services.every(Boolean)) {
      throw new UserError(`definePlugin needs "${name}" as a list of them, with none undefined`);
    }
    return { token: contributionPoints[name as keyof Contributions], services };
  });
  return new ContainerModule(({ bind }) =>
    lists.forEach(({ token, services }) => services.forEach((service) => bind(token).toConstantValue(service))),
  );
}
