import { importFiles, threading } from '../../test-support/import-files.js';

const [early, late] = ['2024-01-01T00:00:00Z', '2024-02-01T00:00:00Z'];

it.each([Number, String])('reads a Discourse topic without its notices, and closes it by them: %p', async (spelt) => {
  const post = (number: number, more = {}) => ({
    topic_id: 9,
    post_number: spelt(number),
    post_type: 1,
    username: 'user-1',
    created_at: early,
    cooked: '<p>Hi</p>',
    ...more,
  });
  const posts = [
    post(1),
    post(2, { reply_to_post_number: spelt(1), moderator: true }),
    post(3, { post_type: spelt(4) }),
    post(4, { post_type: 3, action_code: 'autoclosed.enabled', created_at: late }),
  ];
  const { messages } = await importFiles({
    '1.json': { id: 9, title: 'Help', post_stream: { posts } },
    '2.json': { latest_posts: [post(5)] },
  });
  expect(messages).toMatchObject([
    { project: 'export', id: 'topic-9', channel: 'forum', title: 'Help', format: 'html', closedAt: late },
    { id: 'topic-9/2', thread: 'topic-9', parent: 'topic-9', role: 'MODERATOR' },
    { id: 'topic-9/5', thread: 'topic-9' },
  ]);
});

describe('Stack Exchange', () => {
  const row = (attributes: string) => `<row ${attributes} CreationDate="2024-01-01T00:00:00.000" />\n`;
  const posts = [
    row('Id="1" PostTypeId="1" OwnerUserId="7" Body="&lt;p&gt;Why?&lt;/p&gt;" Title="Why"'),
    row('Id="2" PostTypeId="2" ParentId="1" Body=""'),
    row('Id="3" PostTypeId="5"'),
  ];
  const dump = {
    'Comments.xml': `\uFEFF<?xml version="1.0"?>\n<comments>${row('Id="1" PostId="2" Text="Thanks"')}</comments>`,
    'Posts.xml': `<posts>${posts.join('')}</posts>`,
  };
  const expected = ['comment-1 in post-1', 'post-1 in post-1', 'post-2 in post-1'];

  it("puts an answer's comment in the question's thread, even if only the comments are read", async () => {
    const imported = await importFiles(dump);
    expect(threading(imported)).toEqual(expected);
    expect(imported.messages[1]).toMatchObject({
      author: 'user-7',
      body: '<p>Why?</p>',
      createdAt: '2024-01-01T00:00:00.000Z',
    });
    expect(threading(await importFiles(dump, { inputs: ['Comments.xml'] }))).toEqual(expected.slice(0, 1));
    expect(threading(await importFiles({ 'a.xml': dump['Comments.xml'], 'b.xml': dump['Posts.xml'] }))).toEqual(
      expected,
    );
  });

  it('gives the same ids from the API', async () => {
    const written = { owner: { user_id: 7 }, creation_date: 1_704_067_200, body_markdown: 'It&#39;s &lt;b&gt;' };
    const question = {
      ...written,
      question_id: 1,
      link: 'https://example.org/q/1',
      answers: [{ ...written, answer_id: 2, comments: [{ ...written, comment_id: 1 }] }],
    };
    const imported = await importFiles({ 'page.json': { items: [question], has_more: false } });
    expect(threading(imported).sort()).toEqual(expected);
    expect(imported.messages[0]).toMatchObject({ project: 'example.org', createdAt: early, body: "It's <b>" });
  });
});

it('reads a Slack export with its names, threads, edits and deletions', async () => {
  const entry = (second: number, more: object) => ({
    type: 'message',
    user: 'U1',
    ts: `170406720${second}.000100`,
    ...more,
  });
  const opener = entry(0, { text: '<@U2> see <https://example.org|this> &amp; ```a &lt; b``` ok' });
  const { messages, refusals } = await importFiles({
    'users.json': [
      { id: 'U1', name: 'user-1', deleted: true },
      { id: 'U2', name: 'helper', is_bot: true },
    ],
    'help/2024-01-01.json': [opener, entry(1, { subtype: 'channel_join' })],
    'help/2024-01-02.json': [
      entry(2, { user: 'U2', thread_ts: opener.ts, attachments: [{ fallback: 'Built' }] }),
      entry(3, { subtype: 'message_changed', message: { ...opener, text: 'Edited' } }),
      entry(4, { subtype: 'message_deleted', deleted_ts: opener.ts }),
    ],
  });
  const id = 'help/1704067200.000100';
  expect(refusals).toEqual([]);
  expect(messages).toMatchObject([
    {
      project: 'export',
      id,
      thread: id,
      channel: 'chat',
      author: 'user-1',
      createdAt: early,
      body: '@helper see [this](https://example.org) &\n```\na < b\n```\nok',
    },
    { thread: id, author: 'helper', authorType: 'bot', body: 'Built' },
    { id, createdAt: early, updatedAt: '2024-01-01T00:00:03Z', body: 'Edited' },
    { id, deleted: true },
  ]);
});
