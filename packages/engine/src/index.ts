export { analyseMessage, type Analyser } from './annotation/analyse-message.js';
export { annotationJob, type AnnotationJob } from './annotation/annotation-job.js';
export { OpeningAuthors } from './annotation/opening-authors.js';
export { compose, contributedAnnotators, keyOf, type Composition } from './composition.js';
export { Engine, type EngineOptions, type IngestOptions, type UpdateOptions } from './engine.js';
export { forgetAuthor } from './intake/forgetting.js';
export type { Alongside, WriteMessages } from './intake/intake.js';
export {
  MetricReader,
  readDaySummaries,
  type MetricQuery,
  type MetricReading,
  type ProjectExtent,
} from './reading/metric-reader.js';
export { ownModelMark, SupersededError } from './versions/versions.js';
