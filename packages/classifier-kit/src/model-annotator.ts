import type { Annotation } from '@threadsense/messages';
import type { AnnotationContext, Annotator, Document, Explanation } from '@threadsense/text-normalisation';
import { chooseLabels, readModel, type Input } from '@threadsense/vasttext';
import type { ClassifierDefinition } from './classifier-definition.js';
import { inputReader, loadModel, type InputReader, type LoadedModel } from './message-model.js';

const influencesShown = 8;
const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

/** Labels messages with a model file. */
export class ModelAnnotator<
  Key extends string = string,
  Result extends Annotation | undefined = Annotation | undefined,
> implements Annotator<Key, Result> {
  readonly key: Key;
  private read?: InputReader;

  /** @param loaded Stands in for the definition's model file. */
  constructor(
    readonly definition: ClassifierDefinition<Key>,
    private loaded?: LoadedModel,
  ) {
    this.key = definition.key;
  }

  get model(): LoadedModel {
    this.loaded ??= loadModel(readModel(this.definition.model));
    return this.loaded;
  }

  version(): string {
    return `${this.definition.revision ?? 1}+${this.model.checksum}`;
  }

  /** Unrounded probabilities in the order of the model's labels, or undefined when there is nothing to judge. */
  score(document: Document, context: AnnotationContext): number[] | undefined {
    return this.judges(document, context) ? this.model.classifier.score(this.input(document, context)) : undefined;
  }

  /** The labels that the result of `score` leads to. */
  choose(scores: readonly number[] | undefined, thresholds = this.model.thresholds): readonly string[] {
    if (!scores) {
      return [...(this.definition.defaultLabels ?? [])];
    }
    const { classifier } = this.model;
    const labels = chooseLabels(classifier, scores, thresholds);
    return labels.length === 0 && this.definition.atLeastOne
      ? chooseLabels({ ...classifier, multiLabel: false }, scores, thresholds)
      : labels;
  }

  annotate(document: Document, context: AnnotationContext): Result {
    if (this.definition.appliesTo?.(context) === false) {
      return undefined as Result;
    }
    const { classifier, priors } = this.model;
    const declared = this.definition.declared?.(context);
    const judged = declared ? undefined : this.score(document, context);
    const labels = declared ? [declared] : this.choose(judged);
    // With nothing to go on, a label is as likely as it is common.
    const estimates = declared ? undefined : (judged ?? priors);
    const probabilities = estimates ?? classifier.labels.map((label) => Number(labels.includes(label)));
    const scores: Record<string, number> = {};
    for (let label = 0; label < probabilities.length; label++) {
      scores[classifier.labels[label]] = rounded(probabilities[label]);
    }
    return (classifier.multiLabel ? { labels, scores } : { label: labels[0], scores }) as unknown as Result;
  }

  explain(document: Document, context: AnnotationContext): Explanation[] {
    if (this.definition.appliesTo?.(context) === false) {
      return [];
    }
    const declared = this.definition.declared?.(context);
    if (declared) {
      return [{ label: declared, words: [], features: [{ name: 'declared', weight: 1 }] }];
    }
    const scores = this.score(document, context);
    return this.choose(scores).map((label) => {
      const found = scores && this.model.classifier.explain?.(this.input(document, context), label);
      const [words, features] = [found?.words ?? [], found?.features ?? []].map((influences) =>
        influences
          .map(({ name, weight }) => ({ name, weight: rounded(weight) }))
          .filter(({ weight }) => weight !== 0)
          .slice(0, influencesShown),
      );
      return { label, words, features };
    });
  }

  /** What the model is given for a message. It is valid until the next call. */
  input(document: Document, context: AnnotationContext): Input {
    this.read ??= inputReader(this.model.classifier.featureNames, this.definition);
    return this.read(document, context);
  }

  private judges(document: Document, context: AnnotationContext): boolean {
    const { definition } = this;
    return !definition.defaultLabels || (definition.canJudge?.(document, context) ?? document.hasEnglishProse);
  }
}
