export { ContainerModule } from 'inversify';
export type { Lexicon } from '@threadsense/lexicons';
export { labelSets, labelsOf, UserError } from '@threadsense/messages';
export type {
  Annotation,
  BuiltInAnnotations,
  Channel,
  Deletion,
  Dimensions,
  LabelOf,
  LineKind,
  Message,
  MessageRecord,
  MetricValue,
  MultiLabelAnnotation,
  SingleLabelAnnotation,
} from '@threadsense/messages';
export { hashToken, tokenText } from '@threadsense/text-normalisation';
export type {
  AnnotationContext,
  Annotator,
  AuthorJudge,
  Document,
  DocumentSource,
  Explanation,
  ThreadPlace,
} from '@threadsense/text-normalisation';
export type * from './importer.js';
export type {
  Aggregation,
  DerivedMetric,
  DerivedValue,
  Measurement,
  MetricDefinition,
  Observation,
  ObservedMetric,
  PeriodValues,
} from './metric.js';
export { definePlugin, type Contributions } from './plugin.js';
export { defineProvider } from './provider.js';
export type { AnnotationsOf, Concern, MetricProvider, MetricSettings, Requirement } from './provider.js';
export { firstResponse, secondsBetween, type Thread, type ThreadMessage } from './thread.js';
export { tokens, type DocumentPreparer, type NamedLexicon } from './tokens.js';
