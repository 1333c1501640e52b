import { annotationJob, type AnnotationJob, type Composition } from '@threadsense/engine';
import { labelsOf } from '@threadsense/messages';
import type { Document, Explanation } from '@threadsense/provider-api';
import { decodeAnnotations, type ShownMessage } from '@threadsense/store';
import type { ClassifyQuery, Reviewed, ReviewedMessage } from '../data-source.js';
import { webAddress } from '../web-address.js';

/** Of one message, so that a page of a thread has a bounded size and cost. */
export const shownCharacters = 20_000;

export function reviewText(composition: Composition, query: ClassifyQuery): Reviewed {
  const job = annotationJob({ ...query, body: query.text }, query.place);
  const document = composition.preparer.prepare(job);
  const annotations = Object.fromEntries(
    composition.availableAnnotators.flatMap((annotator) => {
      const annotation = annotator.annotate(document, job);
      return annotation ? [[annotator.key, annotation]] : [];
    }),
  );
  const explanations = query.explain ? explain(composition, document, job, annotations) : undefined;
  return { lines: linesOf(document), annotations, explanations };
}

/** The labels are the stored ones, which the metrics rest on. Lines and explanations are made again from the text. */
export function reviewMessage(composition: Composition, message: ShownMessage, explained: boolean): ReviewedMessage {
  const { id, author, bot, place, channel, format, body } = message;
  const [title, role, severity] = [message.title, message.role, message.severity].map((text) => text ?? undefined);
  const stored = Object.entries(decodeAnnotations(message.annotations));
  const annotations = Object.fromEntries(
    stored.filter(([, each]) => each && 'scores' in each),
  ) as Reviewed['annotations'];
  const isDeclared = labelsOf(annotations.severity).includes(severity?.trim().toLowerCase() ?? '');
  const head = {
    id,
    author,
    bot,
    role,
    place,
    createdAt: new Date(message.time).toISOString(),
    url: webAddress(message.url),
    declared: isDeclared ? ['severity'] : [],
    truncated: body !== null && body.length > shownCharacters,
    annotations,
  };
  if (body === null) {
    return head;
  }
  const text = body.slice(0, shownCharacters).toWellFormed();
  const account = message.account ?? undefined;
  const job = annotationJob({ channel, format, title, body: text, role, account, severity }, place);
  const document = composition.preparer.prepare(job);
  const explanations = explained ? explain(composition, document, job, annotations) : undefined;
  return { ...head, lines: linesOf(document), explanations };
}

function linesOf(document: Document): Reviewed['lines'] {
  return document.lines.map(({ kind, text }) => ({ kind, text }));
}

/** Explains only the given labels: the loaded model may be newer than a stored label, and disagree with it. */
function explain(
  { availableAnnotators }: Composition,
  document: Document,
  job: AnnotationJob,
  annotations: Reviewed['annotations'],
): Record<string, Explanation[]> {
  const explanations: Record<string, Explanation[]> = {};
  for (const annotator of availableAnnotators) {
    const labels = labelsOf(annotations[annotator.key]);
    try {
      if (labels.length > 0 && annotator.explain) {
        explanations[annotator.key] = annotator.explain(document, job).filter(({ label }) => labels.includes(label));
      }
    } catch {
      // A plugin that cannot explain one label must not take the thread, or the whole report, with it.
    }
  }
  return explanations;
}
