import { importFiles, threading } from '../../test-support/import-files.js';
import { adfToMarkdown } from './jira/adf-to-markdown.js';

const [early, late] = ['2024-01-01T00:00:00Z', '2024-02-01T00:00:00Z'];

describe('GitLab', () => {
  const written = { author: { username: 'user-1' }, created_at: early, project_id: 3 };
  const note = (id: number, more: object) => ({
    ...written,
    id,
    body: 'Note',
    noteable_type: 'Issue',
    noteable_id: 40,
    noteable_iid: 4,
    ...more,
  });

  it('joins notes to issues and merge requests in other files, without system notes', async () => {
    const issue = {
      ...written,
      id: 40,
      iid: 4,
      title: 'Crash',
      state: 'opened',
      closed_at: late,
      web_url: 'https://gitlab.example/a/b/c/-/issues/4',
    };
    const request = {
      ...issue,
      state: 'merged',
      merged_at: late,
      source_branch: 'fix',
      web_url: 'https://gitlab.example/a/b/c/-/merge_requests/4',
    };
    const imported = await importFiles({
      '1-notes.json': [
        note(1, {}),
        note(2, { system: true }),
        { individual_note: false, notes: [note(3, { noteable_type: 'MergeRequest' })] },
      ],
      '2-issues.json': [issue, request],
    });
    expect(threading(imported)).toEqual([
      'a/b/c#4/note-1 in a/b/c#4',
      'a/b/c!4/note-3 in a/b/c!4',
      'a/b/c#4 in a/b/c#4',
      'a/b/c!4 in a/b/c!4',
    ]);
    expect(imported.messages.slice(2).map(({ closedAt }) => closedAt)).toEqual([undefined, late]);
    expect(imported.notices).toEqual(['Left out GitLab system notes: 1']);
  });
});

describe('Jira', () => {
  const comment = (id: string) => ({
    id,
    self: `https://jira.example/rest/api/2/issue/100/comment/${id}`,
    author: { accountId: 'a1', accountType: 'app' },
    body: 'Done',
    created: '2024-01-02T10:00:00.000+0100',
  });

  it('reads a search page, and a page of comments that names the issue by number', async () => {
    const fields = {
      summary: 'Crash',
      description: null,
      reporter: { name: 'user-1' },
      created: early,
      resolutiondate: late,
      comment: { comments: [comment('1')] },
    };
    const { messages } = await importFiles({
      'comments.json': { comments: [comment('2')] },
      'search.json': { issues: [{ id: '100', key: 'APP-7', fields }] },
    });
    expect(messages).toMatchObject([
      {
        project: 'APP',
        id: 'APP-7/comment-2',
        thread: 'APP-7',
        authorType: 'bot',
        createdAt: '2024-01-02T10:00:00.000+01:00',
      },
      { id: 'APP-7', author: 'user-1', title: 'Crash', body: '', format: 'jira', closedAt: late },
      { id: 'APP-7/comment-1' },
    ]);
  });

  it('turns a document into Markdown', () => {
    const node = (type: string, ...content: object[]) => ({ type, content });
    const text = (value: string, ...marks: object[]) => ({ type: 'text', text: value, marks });
    const document = node(
      'doc',
      node(
        'paragraph',
        { type: 'mention', attrs: { text: '@User One' } },
        text(' see '),
        text('run()', { type: 'code' }),
        text(' <b>'),
      ),
      node('blockquote', node('paragraph', text('docs', { type: 'link', attrs: { href: 'https://example.org' } }))),
      node('panel', node('bulletList', node('listItem', node('paragraph', text('one'))))),
      node('codeBlock', text('a\n```')),
    );
    expect(adfToMarkdown(document)).toBe(
      '@User-One see `run()` \\<b>\n\n> [docs](https://example.org)\n\n- one\n\n````\na\n```\n````',
    );
    expect(() =>
      adfToMarkdown(Array.from({ length: 200 }).reduce<object>((inner) => node('panel', inner), {})),
    ).toThrow('nested over 100');
  });
});

describe('Bugzilla', () => {
  const comment = (text: string) =>
    `<long_desc><who name="U">user-1</who><bug_when>2024-01-01 01:00:00 +0100</bug_when><thetext>${text}</thetext></long_desc>`;
  const bug = (id: number, text: string) =>
    `<bug><bug_id>${id}</bug_id><product>App</product><short_desc>Crash</short_desc><bug_severity>major</bug_severity><resolution>FIXED</resolution>` +
    `<delta_ts>2024-02-01 00:00:00 UTC</delta_ts>${comment(text)}${comment('Reply')}</bug>\n`;

  it.each([Number, String])('gives the same messages from XML and from the two REST answers: %p', async (spelt) => {
    const comments = ['a < b', 'Reply'].map((text, count) => ({
      count: spelt(count),
      text,
      creator: 'user-1',
      creation_time: early,
    }));
    const rest = await importFiles({
      '1.json': { bugs: { 5: { comments } }, comments: {} },
      '2.json': {
        bugs: [
          {
            id: 5,
            product: 'App',
            summary: 'Crash',
            severity: 'S2',
            resolution: 'FIXED',
            creation_time: early,
            last_change_time: late,
          },
        ],
      },
    });
    expect(rest.messages).toMatchObject([
      { project: 'App', id: 'bug-5', severity: 'major', closedAt: late },
      { id: 'bug-5/comment-1', thread: 'bug-5' },
    ]);
    expect((await importFiles({ 'bugs.xml': `<bugzilla>${bug(5, 'a &lt; b')}</bugzilla>` })).messages).toEqual(
      rest.messages,
    );
  });

  it('expands no entity, bears control characters, and loses only a damaged bug', async () => {
    const doctype = '<!DOCTYPE bugzilla [<!ENTITY inner "expanded"><!ENTITY outer SYSTEM "secret.txt">]>';
    const bugs = [
      bug(1, '&inner;'),
      bug(2, '&outer;'),
      bug(3, 'private <b'),
      '<bug error="NotFound"><bug_id>4</bug_id></bug>\n',
      bug(5, '\x1B[0m&#8;'),
    ];
    const { messages, refusals } = await importFiles({
      'bugs.xml': `${doctype}\n<bugzilla>\n${bugs.join('')}`,
      'secret.txt': 'secret',
    });
    expect(messages.map(({ body }) => body)).toEqual([' [0m ', 'Reply']);
    expect(refusals.map((refusal) => refusal.slice(8, 31))).toEqual([
      ':3: not valid XML: Name',
      ':4: not valid XML: Name',
      ':5: not valid XML: Uncl',
      ':6: Bugzilla did not ex',
      ': the file ends before ',
    ]);
    expect(refusals.join()).not.toContain('private');
  });
});

describe('Perceval', () => {
  it('reads its own spelling of XML and mail, and refuses an unknown backend', async () => {
    const text = (value: string) => [{ __text__: value }];
    const bug = {
      bug_id: text('5'),
      resolution: text('FIXED'),
      activity: [{ What: 'Resolution', When: '2024-02-01 01:00:00 CET' }],
      long_desc: [{ who: text('a'), bug_when: text(early), thetext: text('Help') }],
    };
    const mail = {
      'Message-Id': '<m@x>',
      From: 'a at x.org (A)',
      Date: 'Mon, 1 Jan 2024 00:00:00 GMT',
      body: { html: '<p>Hi</p>' },
    };
    const items = Object.entries({ Bugzilla: bug, Pipermail: mail, Fax: {} }).map(([name, data]) =>
      JSON.stringify({ backend_name: name, origin: 'https://example.org/', data }, null, 4),
    );
    const { messages, refusals } = await importFiles({ 'items.json': items.join('\n') });
    expect(messages).toMatchObject([
      { project: 'example.org', id: 'bug-5', body: 'Help', closedAt: late },
      { project: 'example.org', id: 'm@x', author: 'a@x.org', format: 'html' },
    ]);
    expect(refusals).toEqual([expect.stringContaining('backend Fax is not supported')]);
  });
});
