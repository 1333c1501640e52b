import { expect, it } from '@jest/globals';
import { concernsOf, type TestMessage } from '@threadsense/provider-api/testing';
import { attention } from './attention.js';

// The asker has written before, so that only the tests about newcomers have one.
const earlier = {
  id: 'old',
  thread: 'old',
  author: 'asker',
  createdAt: '2020-01-01T00:00:00Z',
  closedAt: '2020-01-02T00:00:00Z',
};
const opener = { id: 'a', author: 'asker' };
const answer = { author: 'helper' };
const failure = { author: 'asker', labels: { content: ['unsuccessful-solution'] } };
const toxic = (author: string) => ({ author, labels: { toxicity: 'toxic' } });
const closedAt = '2024-01-01T10:00:00Z';

it.each<[string, TestMessage[], string[]]>([
  ['an unanswered issue', [opener], ['awaiting-reply']],
  ['an issue that only a bot answered', [opener, { author: 'triage[bot]' }], ['awaiting-reply']],
  [
    'a pull request that asks nothing',
    [{ ...opener, channel: 'pull-request', labels: { requestReply: 'reply' } }],
    ['awaiting-reply'],
  ],
  ['an announcement on a list', [{ ...opener, channel: 'mailing-list', labels: { requestReply: 'reply' } }], []],
  ['an answered issue', [opener, answer], []],
  [
    'a further question',
    [opener, answer, { author: 'asker', labels: { requestReply: 'request' } }],
    ['awaiting-reply'],
  ],
  ['a closed issue', [{ ...opener, author: 'new', closedAt, labels: { severity: 'blocker' } }], []],
  ['a failed solution', [opener, answer, failure], ['failed-solution']],
  ['a failed solution that was followed up', [opener, answer, failure, answer], []],
  [
    'a failure that its author then solved',
    [opener, answer, failure, { author: 'asker', labels: { content: ['resolution'] } }],
    [],
  ],
  ['a failure before any answer', [opener, failure], ['awaiting-reply']],
  ['an unanswered newcomer', [{ ...opener, author: 'new' }], ['awaiting-reply', 'newcomer']],
  ["a maintainer's first message", [{ ...opener, author: 'new', role: 'MEMBER' }], ['awaiting-reply']],
  ['an answered newcomer', [{ ...opener, author: 'new' }, answer], []],
  ['spam from a new account', [{ ...opener, author: 'new', labels: { spam: 'spam' } }], ['awaiting-reply']],
  ['a critical report', [{ ...opener, labels: { severity: 'critical' } }, answer], ['severe']],
  ['one rude person', [opener, toxic('helper'), toxic('helper')], []],
  ['a quarrel', [opener, toxic('helper'), toxic('asker')], ['heated']],
  ['a quarrel that closing ended', [{ ...opener, closedAt }, toxic('helper'), toxic('asker')], []],
  [
    'a quarrel after closing',
    [{ ...opener, closedAt }, toxic('helper'), { ...toxic('asker'), createdAt: '2024-02-01T00:00:00Z' }],
    ['heated'],
  ],
  ['a thread whose opener is missing', [{ id: 'b', thread: 'a', labels: { requestReply: 'request' } }], []],
])('judges %s', (_, messages, kinds) => {
  expect(concernsOf(attention, [...messages, earlier]).map(({ kind }) => kind)).toEqual(kinds);
});

it("puts the opener's own question above another person's, and dates each from the question", () => {
  const [own, other] = ['asker', 'helper'].map(
    (author) => concernsOf(attention, [opener, answer, { author, labels: { requestReply: 'request' } }])[0],
  );
  expect(own.weight).toBeGreaterThan(other.weight);
  expect(own.since).toBe(Date.UTC(2024, 0, 1, 2));
});

it("puts a maintainer's own issue below a user's, but not a maintainer's pull request", () => {
  const weightOf = (more: TestMessage) => concernsOf(attention, [{ ...opener, ...more }, earlier])[0].weight;
  const threads = [{ role: 'CONTRIBUTOR' }, { role: 'OWNER' }, { role: 'OWNER', channel: 'pull-request' }] as const;
  expect(threads.map(weightOf)).toEqual([2, 0.5, 2]);
});

it('calls a severe report likely only when it is, and otherwise halves its weight', () => {
  const concernAt = (critical: number) => {
    const severity = { label: 'critical', scores: { blocker: 0, critical, major: 0 } };
    const message = {
      author: 'asker',
      time: 0,
      annotations: { severity, requestReply: { label: 'reply' }, content: { labels: [] }, toxicity: {} },
    };
    return [
      ...(attention.concerns?.({ opener: message, messages: [message] } as never, { responseTargetHours: 48 }) ?? []),
    ];
  };
  expect([1, 0.6, 0.2].flatMap(concernAt)).toMatchObject([
    { reason: 'Rated as a critical issue', weight: 3 },
    { reason: 'Likely a critical issue', weight: 3 },
    { reason: 'Possibly a critical issue', weight: 1.5 },
  ]);
});
