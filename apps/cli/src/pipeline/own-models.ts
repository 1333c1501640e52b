import { annotatorFromModel } from '@threadsense/classifier-kit';
import { contributedAnnotators, keyOf, ownModelMark, type Composition } from '@threadsense/engine';
import { labelSets, labelsOf, UserError } from '@threadsense/messages';
import { defineProvider, tokens, type Annotator, type MetricProvider } from '@threadsense/provider-api';
import { readModel } from '@threadsense/vasttext';
import type { Container } from 'inversify';
import type { CompositionOptions } from './pipeline-options.js';

/** Starts the id of the provider that counts a model's labels. */
export const modelProviderPrefix = 'model.';

/** Puts each `--model` in the place of the annotator with its key. Under a new key, its labels become a metric. */
export function bindOwnModels(container: Container, options: CompositionOptions): void {
  for (const [key, file] of ownModels(options)) {
    const annotator = ownAnnotator(key, file);
    const isNew = !contributedAnnotators(container).has(key);
    const isRequired = container.getAll(tokens.provider).some(({ requires }) => requires?.map(keyOf).includes(key));
    container.bind(isNew ? tokens.annotator : tokens.replacementAnnotator).toConstantValue(annotator);
    if (isNew && !isRequired) {
      container.bind(tokens.provider).toConstantValue(labelCounter(annotator));
    }
  }
}

/** The keys that are asked to go back, as in `sentiment=built-in`. */
export function builtInModels(options: CompositionOptions): string[] {
  return choices(options).flatMap(([key, file]) => (file === 'built-in' ? [key] : []));
}

/** Refuses a model that would not do what was meant, and leave the built-in one at work, unnoticed. */
export function checkOwnModels(options: CompositionOptions, { annotators, providers }: Composition): void {
  const used = annotators.map(({ key }) => key);
  for (const [key, file] of ownModels(options)) {
    if (!used.includes(key)) {
      throw new UserError(`no provider uses the model for "${key}". The annotators in use are: ${used.join(', ')}`);
    }
    const meant = providers.some(({ id }) => id === modelProviderPrefix + key) && builtInKeyLike(key, file);
    if (meant) {
      throw new UserError(
        `--model ${key}: to replace ${meant}, spell it so. To add a model, choose a key less like it`,
      );
    }
  }
}

function builtInKeyLike(key: string, file: string): string | undefined {
  const labels = readModel(file).labels.map((label) => label.toLowerCase());
  return Object.entries(labelSets).find(
    ([builtIn, own]) => key.toLowerCase().startsWith(builtIn.slice(0, 3)) && own.some((each) => labels.includes(each)),
  )?.[0];
}

function choices({ model = [] }: CompositionOptions): [key: string, file: string][] {
  return model.map((choice) => {
    const [, key, file] = /^([^=]+)=(.+)$/.exec(choice) ?? [];
    if (!key) {
      throw new UserError(`--model takes KEY=FILE, as in sentiment=${choice}`);
    }
    return [key, file];
  });
}

function ownModels(options: CompositionOptions): [key: string, file: string][] {
  return choices(options).filter(([, file]) => file !== 'built-in');
}

function ownAnnotator(key: string, file: string): Annotator {
  const annotator = annotatorFromModel(key, file);
  const version = ownModelMark + annotator.version();
  return Object.assign(annotator, { version: () => version });
}

function labelCounter(annotator: Annotator): MetricProvider {
  const { key } = annotator;
  const metric = `${modelProviderPrefix}${key}.count`;
  const definition = `Messages by the label that your model ${key} predicted.`;
  return defineProvider({
    id: modelProviderPrefix + key,
    version: 1,
    requires: [annotator],
    metrics: [{ id: metric, unit: 'messages', aggregation: 'count', dimensions: ['label'], definition }],
    observe: ({ messages }) =>
      messages.flatMap(({ time, annotations }) =>
        labelsOf(annotations[key]).map((label) => ({ metric, time, dimensions: { label } })),
      ),
  });
}
