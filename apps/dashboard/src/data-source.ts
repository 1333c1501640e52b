import type { Annotation, BodyFormat, Channel, LineKind, MetricValue, Period } from '@threadsense/messages';
import type { Aggregation, Explanation, ThreadPlace } from '@threadsense/provider-api';

/** All that the dashboard asks. A database, the HTTP API and a report's own data each answer it. */
export interface DataSource {
  catalogue(): Promise<Metric[]>;
  projects(): Promise<Project[]>;
  series(query: SeriesQuery): Promise<Reading[]>;
  /** Messages by people in UTC, as seven rows from Monday of 24 hours each. */
  activity(query: Scope): Promise<number[][]>;
  threads(query: ThreadsQuery): Promise<ThreadList>;
  thread(query: ThreadQuery): Promise<ThreadPage>;
  attention(query: AttentionQuery): Promise<AttentionList>;
  /** A report has no models. */
  classify?(query: ClassifyQuery): Promise<Reviewed>;
}

/** Days are YYYY-MM-DD and times ISO 8601, both in UTC. */
export interface Scope {
  readonly project: string;
  readonly channel: Channel | 'all';
  readonly from?: string;
  readonly to?: string;
}

export interface Paging {
  readonly offset: number;
  readonly limit: number;
}

export interface Metric {
  readonly id: string;
  readonly provider: string;
  readonly unit: string;
  readonly definition: string;
  readonly dimensions?: readonly string[];
  /** An observed metric has this, and may share a `series`. */
  readonly aggregation?: Aggregation;
  readonly series?: string;
  /** A derived metric has this. */
  readonly from?: readonly string[];
}

export interface Project {
  readonly project: string;
  readonly channels: readonly Channel[];
  readonly first: string;
  readonly last: string;
  /** Where default ranges end: the last day with data, or with a new thread if none was opened for long after it. */
  readonly activeUntil: string;
}

export interface SeriesQuery extends Scope {
  readonly period: Period;
  /** All metrics by default. */
  readonly metric?: readonly string[];
}

export interface Reading extends MetricValue {
  readonly samples: number;
}

export interface ThreadsQuery extends Scope, Paging {
  /** Only the threads that count towards this metric. */
  readonly metric?: string;
  /** Each as `name=value`. */
  readonly dimension?: readonly string[];
  /** From 1 (Monday) to 7. */
  readonly weekday?: number;
}

export interface ListedThread {
  readonly project: string;
  readonly id: string;
  readonly channel: Channel;
  /** Who opened it. Absent while the opener has not been seen. */
  readonly author?: string;
  /** The start of the first message where there is no title. Absent once the text has been dropped. */
  readonly title?: string;
  readonly url?: string;
  readonly startedAt: string;
  readonly lastMessageAt: string;
  readonly closedAt?: string;
  readonly messages: number;
  readonly concerns: readonly { readonly kind: string; readonly reason: string; readonly since: string }[];
}

export interface ThreadList {
  readonly total: number;
  /** False when there were too many to rank, and only the newest were. */
  readonly complete: boolean;
  /** Of the threads' values, where the metric gives them one. */
  readonly unit?: string;
  readonly threads: readonly (ListedThread & { readonly value?: number })[];
}

export interface AttentionQuery extends Paging {
  /** All projects by default. */
  readonly project?: string;
  readonly channel: Channel | 'all';
  readonly kind?: string;
}

export interface AttentionList {
  /** The end of the data's last day, or the present if that is earlier. */
  readonly asOf: string;
  readonly total: number;
  readonly threads: readonly (ListedThread & { readonly score: number })[];
}

export interface ThreadQuery extends Paging {
  readonly project: string;
  readonly id: string;
  readonly explain: boolean;
}

/** A text's lines by kind, its labels and what they rest on. */
export interface Reviewed {
  /** Absent once the text has been dropped. */
  readonly lines?: readonly { readonly kind: LineKind; readonly text: string }[];
  readonly annotations: Readonly<Record<string, Annotation>>;
  readonly explanations?: Readonly<Record<string, readonly Explanation[]>>;
}

export interface ReviewedMessage extends Reviewed {
  readonly id: string;
  readonly author: string;
  readonly bot: boolean;
  readonly role?: string;
  readonly place: ThreadPlace;
  readonly createdAt: string;
  readonly url?: string;
  /** The annotators whose label the source declared, so that it is no prediction. */
  readonly declared: readonly string[];
  /** Whether `lines` holds only the start of a long text. */
  readonly truncated: boolean;
}

export interface ThreadPage {
  readonly thread: ListedThread;
  readonly messages: readonly ReviewedMessage[];
}

export interface ClassifyQuery {
  readonly text: string;
  readonly title?: string;
  readonly format: BodyFormat;
  readonly channel: Channel;
  readonly place: ThreadPlace;
  readonly explain: boolean;
}
