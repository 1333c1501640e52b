import { classifyRequestReply } from './request-reply.js';

describe('classifyRequestReply', () => {
  it.each([
    'How do I change the port that the server listens on?',
    'Could you run it again with debug logging and post the output?',
    'I get the same crash on my laptop. Is there any news?',
  ])('calls "%s" a request', (text) => expect(classifyRequestReply(text).label).toBe('request'));

  it.each([
    'The port is set in the config file, under `listen`.',
    'Thanks, that was the problem.',
    'I have merged the fix, and it will be in the next release.',
    'You can pass `--force` to skip the check. It is described in the manual, in the section on upgrades. Hope that helps!',
  ])('calls "%s" a reply', (text) => expect(classifyRequestReply(text).label).toBe('reply'));

  it.each([
    ['request', 'No luck, same error after the upgrade.'],
    ['request', "Thanks, but that didn't help"],
    ['reply', 'Worked like a charm'],
    ['reply', 'Can confirm, the crash is gone in 2.4.'],
  ])('finds a %s in the follow-up "%s"', (label, body) => {
    expect(classifyRequestReply({ body, place: 'follow-up', channel: 'issue' }).label).toBe(label);
  });

  it('takes a report without a question as a request when it opens an issue', () => {
    const report = { title: 'Crash on empty input', body: 'The parser throws when the file is empty.' };
    expect(classifyRequestReply({ ...report, channel: 'issue' }).label).toBe('request');
  });

  it('takes a pull request as delivering, and an announcement as no request', () => {
    const patch = {
      title: 'Handle empty input',
      body: 'This commit makes the parser accept an empty file. Fixes #12.',
    };
    const news = { title: 'Version 2.2 released', body: 'We are pleased to announce the new release. Enjoy!' };
    expect(classifyRequestReply({ ...patch, channel: 'pull-request' }).label).toBe('reply');
    expect(classifyRequestReply({ ...news, channel: 'forum' }).label).toBe('reply');
  });

  it('passes over a question that is only quoted', () => {
    const body = '> Can you tell me why it fails? Any ideas?\n\nIt fails because the key has expired.';
    expect(classifyRequestReply(body).label).toBe('reply');
  });

  it('goes by the place when there is no prose', () => {
    const body = '```\nTypeError: x is undefined\n    at main (app.js:3:9)\n```';
    expect(classifyRequestReply({ body, place: 'opener', channel: 'issue' }).label).toBe('request');
    expect(classifyRequestReply({ body, place: 'response', channel: 'issue' }).label).toBe('reply');
  });

  it('gives probabilities, and the words and features behind them', () => {
    const text = 'Could you please attach the log?';
    const { scores } = classifyRequestReply(text);
    const [{ label, words, features }] = classifyRequestReply.explain(text);
    expect(scores.request + scores.reply).toBeCloseTo(1, 3);
    expect(label).toBe('request');
    expect(words.find(({ name }) => name === 'please')?.weight).toBeGreaterThan(0);
    expect(features.find(({ name }) => name === 'ends with a question')?.weight).toBeGreaterThan(0);
  });
});
