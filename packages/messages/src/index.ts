export type {
  Annotation,
  Annotations,
  BuiltInAnnotations,
  MultiLabelAnnotation,
  SingleLabelAnnotation,
} from './annotation.js';
export { labelsOf } from './annotation.js';
export { labelSets, lineKinds, type LabelOf, type LineKind } from './labels.js';
export { messageJsonSchema, storableText } from './message-schema.js';
export { bodyFormats, channels, messageLimits } from './message.js';
export type { Account, BodyFormat, Channel, Deletion, Message, MessageRecord } from './message.js';
export { metricKey, storedPeriods } from './metric-value.js';
export type { Dimensions, MetricIdentity, MetricValue, Period, StoredPeriod } from './metric-value.js';
export { parseMessage } from './parse-message.js';
export { formulaStart } from './spreadsheet-text.js';
export { normaliseTimestamp } from './timestamp.js';
export { describeError, isUserError, UserError } from './user-error.js';
