import type { LabelOf } from './labels.js';

/** Exactly one label, with the probability of every label. */
export interface SingleLabelAnnotation<Label extends string = string> {
  readonly label: Label;
  readonly scores: Readonly<Record<Label, number>>;
}

/** Any number of labels, with the probability of every label. */
export interface MultiLabelAnnotation<Label extends string = string> {
  readonly labels: readonly Label[];
  readonly scores: Readonly<Record<Label, number>>;
}

export type Annotation = SingleLabelAnnotation | MultiLabelAnnotation;

/** What each built-in annotator says of a message. */
export interface BuiltInAnnotations {
  readonly sentiment: SingleLabelAnnotation<LabelOf<'sentiment'>>;
  readonly emotion: MultiLabelAnnotation<LabelOf<'emotion'>>;
  readonly requestReply: SingleLabelAnnotation<LabelOf<'requestReply'>>;
  readonly content: MultiLabelAnnotation<LabelOf<'content'>>;
  /** Only the opener of an issue has a severity. */
  readonly severity: SingleLabelAnnotation<LabelOf<'severity'>> | undefined;
  readonly toxicity: SingleLabelAnnotation<LabelOf<'toxicity'>>;
  readonly hate: SingleLabelAnnotation<LabelOf<'hate'>>;
  readonly spam: SingleLabelAnnotation<LabelOf<'spam'>>;
  readonly automated: SingleLabelAnnotation<LabelOf<'automated'>>;
}

/** A message's annotations by annotator key, those of plugins included. */
export type Annotations = Readonly<Record<string, Annotation | undefined>>;

/** The labels that an annotation gives, whether it has one or several. */
export function labelsOf(annotation: Annotation | undefined): readonly string[] {
  return annotation ? ('label' in annotation ? [annotation.label] : annotation.labels) : [];
}
