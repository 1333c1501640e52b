import { labelSets, UserError, type Annotation } from '@threadsense/messages';
import type { Annotator, Document } from '@threadsense/text-normalisation';
import { readModel, type ModelFile, type Task } from '@threadsense/vasttext';
import { builtInRules } from './built-in-rules.js';
import type { ClassifierRules } from './classifier-definition.js';
import { inputReader, loadModel } from './message-model.js';
import { ModelAnnotator } from './model-annotator.js';

const multiLabelKeys = ['emotion', 'content'];

function wholeText({ lines, tokens, titleTokenCount }: Document): string {
  const title = titleTokenCount > 0 ? [tokens.text.slice(0, tokens.ends[titleTokenCount - 1])] : [];
  return [...title, ...lines.map((line) => line.text)].join('\n');
}

/** A spreadsheet's "Positive" is the built-in key's "positive". */
function withBuiltInSpelling(key: string, file: ModelFile): ModelFile {
  const expected: readonly string[] = Object.hasOwn(labelSets, key) ? labelSets[key as keyof typeof labelSets] : [];
  const fold = (label: string): string => label.toLowerCase().replace(/[\s_]/g, '-');
  return { ...file, labels: file.labels.map((label) => (expected.includes(fold(label)) ? fold(label) : label)) };
}

/** Metrics read a built-in key's labels, so a model that takes one over must have the same. */
function rulesFor(key: string, model: string | URL, { labels, multiLabel }: Task): ClassifierRules {
  if (!Object.hasOwn(labelSets, key)) {
    return {};
  }
  const builtIn = key as keyof typeof labelSets;
  const expected: readonly string[] = labelSets[builtIn];
  if (labels.length !== expected.length || !expected.every((label) => labels.includes(label))) {
    throw new UserError(
      `${model} has the labels ${labels.join(', ')}, but ${key} needs ${expected.join(', ')}. ` +
        'Train it with --rename-label YOURS=NEEDED, or give it a key of its own.',
    );
  }
  if (multiLabel !== multiLabelKeys.includes(key)) {
    const [given, needed] = multiLabel ? ['several labels', 'one'] : ['one label', 'several'];
    throw new UserError(`${model} gives ${given} for each text, but ${key} needs a model that can give ${needed}.`);
  }
  return { ...builtInRules[builtIn], canJudge: ({ tokens }) => tokens.count > 0 };
}

/**
 * Makes an annotator of a model from `threadsense train`. It judges text in any language, and reads each message as the
 * model's corpus was read: the prose alone, or the whole text.
 * @throws UserError if the file is no model, needs a feature that messages do not have, or does not fit a built-in key.
 */
export function annotatorFromModel<Key extends string>(
  key: Key,
  model: string | URL,
): Annotator<Key, Annotation | undefined> {
  const file = withBuiltInSpelling(key, readModel(model));
  const tokens = file.metadata.preparation === 'tokens' ? wholeText : undefined;
  // A missing feature is refused now, not at the first message.
  inputReader(file.featureNames);
  return new ModelAnnotator({ key, model, tokens, ...rulesFor(key, model, file) }, loadModel(file));
}
