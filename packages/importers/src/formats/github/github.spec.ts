import { readRecord } from '../../read-record.js';
import {
  sampleComment,
  sampleInline,
  sampleIssue,
  sampleReview,
  timeAt,
} from '../../../test-support/github-samples.js';
import { importFiles, threading } from '../../../test-support/import-files.js';

const pull = sampleIssue(7, { pull_request: {} });
const [comment, review, inline] = [
  sampleComment(7, 11),
  sampleReview(7, 12),
  sampleInline(7, 14, { in_reply_to_id: 13 }),
];
const ids = ['', '/comment-11', '/review-12', '/inline-14'].map((suffix) => `acme/widget#7${suffix} in acme/widget#7`);
const payloads = [
  { pull_request: pull },
  { issue: pull, comment },
  { pull_request: pull, review },
  { pull_request: pull, comment: inline },
];
const webhook = (action: string, payload: object) => ({ action, ...payload, sender: { login: 'user-1' } });
const readWebhook = (action: string, payload: object) =>
  readRecord(Buffer.from(JSON.stringify(webhook(action, payload))));
const author = { login: 'user-1' };

describe('a message has the same id', () => {
  const migrated = ({ html_url: url, title, body }: typeof pull) => ({
    url,
    title,
    body,
    user: 'https://github.com/user-1',
    created_at: timeAt(1),
  });

  it.each<[string, object]>([
    ['in REST pages', [[pull], [comment], [review, sampleReview(7, 15, '')], [inline]]],
    ['in webhooks', payloads.map((payload) => webhook('created', payload))],
    [
      'in GH Archive',
      [...payloads, {}].map((payload) => ({ type: 'SomeEvent', actor: author, payload, created_at: timeAt(99) })),
    ],
    [
      'in a backup',
      {
        type: 'pull',
        pull,
        comments: [],
        events: [{ event: 'labeled' }, { ...comment, event: 'commented' }, { ...review, event: 'reviewed' }, inline],
      },
    ],
    ['in a migration archive', [pull, comment, review, inline].map(migrated)],
    [
      'from Perceval',
      {
        backend_name: 'GitHub',
        data: { ...pull, comments_data: [comment], reviews_data: [review], comment_data: [inline] },
      },
    ],
  ])('%s', async (_, content) => {
    const imported = await importFiles({ 'export.json': content });
    expect([threading(imported), imported.refusals]).toEqual([ids, []]);
    expect(imported.messages[0]).toMatchObject({
      project: 'acme/widget',
      channel: 'pull-request',
      author: 'user-1',
      title: 'Title 7',
    });
  });

  it.each([
    ['new', `PRR_${Buffer.from('9300ce00000001ce0000000c', 'hex').toString('base64url')}`],
    ['old', Buffer.from('017:PullRequestReview12').toString('base64')],
  ])('from gh, with a review id of the %s form', async (_, id) => {
    const written = { author, body: 'Text', createdAt: timeAt(1) };
    const listed = {
      ...written,
      number: 7,
      url: pull.html_url,
      comments: [{ ...written, id: 'IC_x', url: comment.html_url }],
      reviews: [{ ...written, id, submittedAt: timeAt(2) }],
    };
    expect(threading(await importFiles({ 'pulls.json': [listed] }))).toEqual(ids.slice(0, 3));
  });
});

it('reads a review id past 32 bits', () => {
  const id = `PRR_${Buffer.from('9300ce00000001cf0000000100000002', 'hex').toString('base64url')}`;
  const listed = {
    number: 7,
    url: pull.html_url,
    author,
    body: '',
    createdAt: timeAt(1),
    reviews: [{ id, author, body: 'Yes', submittedAt: timeAt(2) }],
  };
  expect(readRecord(Buffer.from(JSON.stringify(listed)))[1].id).toBe('acme/widget#7/review-4294967298');
});

describe('webhooks', () => {
  it('close and reopen', () => {
    const closed = sampleIssue(1, { state: 'closed', closed_at: timeAt(50), updated_at: timeAt(50) });
    expect(readWebhook('closed', { issue: closed })).toMatchObject([{ closedAt: timeAt(50) }]);
    const [reopened] = readWebhook('reopened', { issue: { ...closed, state: 'open', updated_at: timeAt(60) } });
    expect(reopened).toMatchObject({ updatedAt: timeAt(60) });
    expect(reopened).not.toHaveProperty('closedAt');
  });

  it('date an edit after the original, also of a review or within the first second', () => {
    expect(readWebhook('edited', { issue: pull, comment })).toMatchObject([{ updatedAt: '2024-01-01T00:00:11.001Z' }]);
    expect(readWebhook('edited', { pull_request: { ...pull, updated_at: timeAt(90) }, review })).toMatchObject([
      { updatedAt: timeAt(90) },
    ]);
  });

  it('delete the comment and not its issue', () => {
    expect(readWebhook('deleted', { issue: pull, comment })).toEqual([
      { project: 'acme/widget', id: 'acme/widget#7/comment-11', deleted: true },
    ]);
  });
});

it('knows bots and deleted accounts, and refuses a damaged comment alone', async () => {
  const comments = [
    sampleComment(7, 1, { user: null }),
    null,
    sampleComment(7, 3, { user: { login: 'ci[bot]', type: 'Bot' } }),
  ];
  const { messages, refusals } = await importFiles({ 'issue.json': { ...pull, comment_data: comments } });
  expect(messages.map(({ author, authorType }) => [author, authorType])).toEqual([
    ['user-1', undefined],
    ['ghost', undefined],
    ['ci[bot]', 'bot'],
  ]);
  expect(refusals).toHaveLength(1);
});

it('invents no author or time that gh was not asked for, except to classify', async () => {
  const comments = [{ author, body: 'Yes', createdAt: timeAt(1), url: sampleComment(2, 5).html_url }];
  const files = {
    'issues.json': [
      { number: 1, body: 'One', comments: [] },
      { number: 2, body: 'Two', comments },
    ],
  };
  const { messages, refusals } = await importFiles(files);
  expect([messages.length, refusals]).toEqual([
    1,
    Array(2).fill(expect.stringContaining('--json number,url,author,createdAt')),
  ]);
  const classified = await importFiles(files, { textOnly: true });
  expect(classified.messages.map(({ id }) => id)).toEqual([
    'acme/widget#1',
    'acme/widget#2',
    'acme/widget#2/comment-5',
  ]);
});

describe('an export of gh without some fields', () => {
  const issue = { title: 'Crash', author, createdAt: timeAt(0) };
  const advice = '--json number,url,author,createdAt';

  it('says what each lacking field costs', async () => {
    const { messages, notices } = await importFiles({ 'issues.json': [{ ...issue, number: 1, state: 'CLOSED' }] });
    expect(messages).toHaveLength(1);
    expect(notices[0]).toMatch(/"body", openers have no text.*"comments".*"closedAt".*"url".*--json number,url/);
  });

  it('takes no comment for its issue', async () => {
    const comments = [{ author, body: 'Yes', createdAt: timeAt(1), url: sampleComment(2, 5).html_url }];
    const { messages, refusals } = await importFiles({ 'issues.json': [{ title: 'Crash', comments }] });
    expect(messages.map(({ id }) => id)).toEqual(['acme/widget#2/comment-5']);
    expect(refusals).toEqual([expect.stringContaining(advice)]);
  });

  it('is refused with the fields to ask for if it names no issue', async () => {
    const { refusals } = await importFiles({ 'issues.json': [issue] });
    expect(refusals).toEqual([expect.stringMatching(/needs its "number" or "url"; export again/)]);
    await expect(importFiles({ 'issues.json': [{ title: 'Crash', body: 'Help' }] })).rejects.toThrow(advice);
  });
});
