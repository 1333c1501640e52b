import { compose, type Composition } from '@threadsense/engine';
import { describeError, UserError } from '@threadsense/messages';
import { tokens, type Importer } from '@threadsense/provider-api';
import { Container } from 'inversify';
import { builtIns } from './built-ins.js';
import { bindOwnModels } from './own-models.js';
import type { CompositionOptions } from './pipeline-options.js';

/** Wires the built-in parts, the plugins and the user's models together. Any fault stops start-up. */
export async function loadComposition(
  options: CompositionOptions,
): Promise<{ composition: Composition; importers: Importer[] }> {
  const container = new Container({ defaultScope: 'Singleton' });
  await container.loadAsync(...builtIns);
  for (const plugin of new Set(options.plugin)) {
    try {
      const { importPlugin } = await import('./import-plugin.js');
      await container.loadAsync(await importPlugin(plugin));
    } catch (error) {
      throw new UserError(`cannot load the plugin ${plugin}: ${describeError(error)}`, { cause: error });
    }
  }
  bindOwnModels(container, options);
  const selection = options.providers?.length ? options.providers : undefined;
  return { composition: compose(container, selection), importers: container.getAll(tokens.importer) };
}
