import { channels, lineKinds, storedPeriods } from '@threadsense/messages';
import * as z from 'zod';
import { metricRecord } from '../contracts/record-schemas.js';
import { places } from './queries.js';

const texts = z.array(z.string()).readonly();
const time = z.iso.datetime();
const url = z.string().optional().describe('Of the original. Always HTTP or HTTPS.');

export const problem = z.object({ error: z.string() });

export const catalogue = z.array(
  z.object({
    id: z.string(),
    provider: z.string(),
    unit: z.string().describe('seconds, share (0 to 1), score, stars, or the things counted.'),
    definition: z.string(),
    dimensions: texts.optional(),
    aggregation: z.string().optional().describe('Of an observed metric.'),
    series: z.string().optional(),
    from: texts.optional().describe('What a derived metric is computed from.'),
  }),
);

export const projects = z.array(
  z.object({
    project: z.string(),
    channels: z.array(z.enum(channels)).readonly(),
    first: z.iso.date(),
    last: z.iso.date(),
    activeUntil: z.iso
      .date()
      .describe('The last day with data, or with a new thread if none was opened in the 60 days before.'),
  }),
);

export const series = z.array(
  z.object({
    ...metricRecord.omit({ revision: true }).shape,
    period: z.enum([...storedPeriods, 'all']),
    start: metricRecord.shape.start.nullable(),
    samples: z.int().describe('How many observations the value rests on.'),
  }),
);

export const activity = z.array(z.array(z.int()).length(24)).length(7);

const thread = z.object({
  project: z.string(),
  id: z.string(),
  channel: z.enum(channels),
  author: z.string().optional().describe('Who opened it. Absent while the opener has not been seen.'),
  title: z.string().optional().describe('Up to 300 characters. Without a title, the start of the first message.'),
  url,
  startedAt: time,
  lastMessageAt: time,
  closedAt: time.optional(),
  messages: z.int().describe('By people and by bots.'),
  concerns: z.array(z.object({ kind: z.string(), reason: z.string(), since: time })).readonly(),
});

export const threads = z.object({
  total: z.int(),
  complete: z.boolean().describe('False when there were too many to rank, and only the newest were.'),
  unit: z.string().optional(),
  threads: z.array(thread.extend({ value: z.number().optional().describe("The thread's own value.") })).readonly(),
});

export const attention = z.object({
  asOf: time.describe("The end of the data's last day, or the present if that is earlier."),
  total: z.int(),
  threads: z.array(thread.extend({ score: z.number() })).readonly(),
});

const scores = z.record(z.string(), z.number());
const influences = z.array(z.object({ name: z.string(), weight: z.number() })).readonly();
const explanation = z.object({ label: z.string(), words: influences, features: influences });

export const reviewed = z.object({
  lines: z
    .array(z.object({ kind: z.enum(lineKinds), text: z.string() }))
    .readonly()
    .optional(),
  annotations: z.record(
    z.string(),
    z.union([z.object({ label: z.string(), scores }), z.object({ labels: texts, scores })]),
  ),
  explanations: z.record(z.string(), z.array(explanation).readonly()).optional(),
});

const message = reviewed.extend({
  id: z.string(),
  author: z.string(),
  bot: z.boolean(),
  role: z.string().optional(),
  place: z.enum(places),
  createdAt: time,
  url,
  declared: texts.describe('The annotators whose label the source declared. All other labels are predictions.'),
  truncated: z.boolean().describe('Whether lines holds only the start of a long text.'),
});

export const threadPage = z.object({ thread, messages: z.array(message).readonly() });
