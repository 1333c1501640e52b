import { defineProvider, firstResponse } from '@threadsense/provider-api';
import type { AnnotationsOf, Concern, LabelOf, Thread } from '@threadsense/provider-api';
import { isHeated } from './conduct.js';
import { awaitedRequest } from './requests.js';

const requires = ['requestReply', 'content', 'severity', 'toxicity', 'spam'] as const;
type Labelled = Thread<AnnotationsOf<(typeof requires)[number]>>;

const severityWeights: Partial<Record<LabelOf<'severity'>, number>> = { blocker: 4, critical: 3, major: 1 };

/** As GitHub, Discourse and Slack name those who run a project. */
const staffRole = /^(owner|member|collaborator|admin|moderator)$/i;

function isOpenedByStaff({ opener }: Labelled): boolean {
  return staffRole.test(opener?.role ?? '');
}

function awaitingReply(thread: Labelled): Concern | undefined {
  const { opener, channel } = thread;
  const request = awaitedRequest(thread);
  const kind = 'awaiting-reply';
  // An issue or a pull request wants an answer however it is worded. An announcement on a list does not.
  if (opener && !firstResponse(thread) && (request || channel === 'issue' || channel === 'pull-request')) {
    // A maintainer's own issue is mostly a note of work to do, while a pull request still needs its review.
    return channel === 'issue' && isOpenedByStaff(thread)
      ? { kind, reason: "Nobody has responded to a maintainer's issue", weight: 0.5, since: opener.time }
      : { kind, reason: 'Nobody has responded', weight: 2, since: opener.time };
  }
  if (!request) {
    return undefined;
  }
  // Another person's question is usually for the opener's author, not for a maintainer.
  return request.author === opener?.author
    ? { kind, reason: 'Its author seems to be waiting for a reply', weight: 1.5, since: request.time }
    : { kind, reason: 'A participant seems to be waiting for a reply', weight: 0.5, since: request.time };
}

function failedSolution(thread: Labelled): Concern | undefined {
  const { messages } = thread;
  const response = firstResponse(thread);
  const position = messages.findLastIndex(({ annotations }) =>
    annotations.content.labels.includes('unsuccessful-solution'),
  );
  // Before anyone has responded, a failure is part of the report.
  if (!response || position < messages.indexOf(response)) {
    return undefined;
  }
  const [failure, ...later] = messages.slice(position);
  const followedUp = later.some(
    ({ author, annotations }) =>
      author !== failure.author ||
      annotations.content.labels.some((label) => label === 'acceptance' || label === 'resolution'),
  );
  const reason = 'A solution seems to have failed, and nobody has followed up';
  return followedUp ? undefined : { kind: 'failed-solution', reason, weight: 2.5, since: failure.time };
}

function unansweredNewcomer(thread: Labelled): Concern | undefined {
  const { opener } = thread;
  const isNew = opener?.firstInProject && !isOpenedByStaff(thread);
  // Spam comes from new accounts and goes unanswered, so it would head the list.
  return isNew && opener.annotations.spam.label !== 'spam' && !firstResponse(thread)
    ? { kind: 'newcomer', reason: "Its author's first message is unanswered", weight: 2, since: opener.time }
    : undefined;
}

function severeReport({ opener }: Labelled): Concern | undefined {
  const severity = opener?.annotations.severity;
  const weight = severity && severityWeights[severity.label];
  if (!weight) {
    return undefined;
  }
  // A declared severity is certain, while the model gives a rare label well before it is the likeliest.
  const { label, scores } = severity;
  const isLikely = scores.blocker + scores.critical + scores.major >= 0.5;
  const reason = `${scores[label] === 1 ? 'Rated as' : isLikely ? 'Likely' : 'Possibly'} a ${label} issue`;
  return { kind: 'severe', reason, weight: isLikely ? weight : weight / 2, since: opener.time };
}

function heatedExchange(thread: Labelled): Concern | undefined {
  const latest = thread.messages.findLast(({ annotations }) => annotations.toxicity.label === 'toxic');
  // Closing a thread ends a quarrel only if the quarrel stops.
  return latest && latest.time > (thread.closedAt ?? -Infinity) && isHeated(thread)
    ? { kind: 'heated', reason: 'Two or more people wrote what seems toxic', weight: 3, since: latest.time }
    : undefined;
}

/** Says why a thread needs a maintainer. It has no metrics. */
export const attention = defineProvider({
  id: 'attention',
  version: 2,
  requires,
  metrics: [],
  concerns(thread) {
    // Without its opener, nothing says whether a thread is open.
    const isOpen = thread.opener !== undefined && thread.closedAt === undefined;
    const rules = isOpen ? [awaitingReply, failedSolution, unansweredNewcomer, severeReport] : [];
    return [...rules, heatedExchange].flatMap((rule) => rule(thread) ?? []);
  },
});
