import { readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import type { Browser, Page } from 'playwright-core';
import { describeWithBrowser, launchBrowser } from '../support/browser.js';
import { analyseSite, markup, serveSite } from './site.js';

describeWithBrowser('the dashboard', () => {
  let site: Awaited<ReturnType<typeof analyseSite>>;
  let server: Awaited<ReturnType<typeof serveSite>>;
  let browser: Browser;
  let page: Page;
  let home: string;
  let faults: string[];

  beforeAll(async () => {
    [site, browser] = await Promise.all([analyseSite(), launchBrowser()]);
    server = await serveSite(site.cwd);
    page = await browser.newPage();
    page.on('pageerror', ({ message }) => faults.push(message));
    // A breach of the content security policy shows here too.
    page.on('console', (entry) => entry.type() === 'error' && faults.push(entry.text()));
    page.on('request', (request) => request.url().startsWith(home) || faults.push(`requested ${request.url()}`));
  });

  beforeEach(() => void (faults = []));
  afterEach(() => expect(faults).toEqual([]));

  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    rmSync(site.cwd, { recursive: true });
  });

  async function open(route: string) {
    await page.goto('about:blank');
    await page.goto(`${home}#/${route}`);
    await page.locator('main:not(:has(.loading)) > *').first().waitFor();
  }

  const card = (name: string) => page.getByRole('region', { name, exact: true });
  const titles = async () => (
    await page.locator('.thread-title').first().waitFor(),
    page.locator('.thread-title').allTextContents()
  );

  describe.each(['as a file', 'when served'])('%s', (how) => {
    beforeAll(() => void (home = how === 'as a file' ? pathToFileURL(site.report).href : `${server.url}/`));

    it("compares the data's last days with the range before, and keeps the filters in the URL", async () => {
      await open('overview');
      expect(await page.locator('.figure').first().textContent()).toMatch(
        /Median response2\sh.*better, down 50% from 4\sh/,
      );
      expect(await page.getByText('This file contains message text').count()).toBe(Number(how === 'as a file'));
      await page.getByLabel('Channel').selectOption('pull-request');
      await page.getByLabel('First day').fill('2020-06-01');
      await page.reload();
      await page.getByText(/Jun 1\s–\s30, 2020, against/).waitFor();
      expect(await page.locator('.figure', { hasText: 'Threads opened' }).locator('strong').textContent()).toBe('1');
    });

    it('names who opened a thread, and offers a wider range only where there is one', async () => {
      await open('attention');
      expect(await page.locator('.facts').first().textContent()).toContain('by user-1');
      const offers = async (range: string) => {
        await open(`threads?range=${range}&page=9`);
        await page.getByText('No threads here').waitFor();
        return page.getByText('Show threads from any time').count();
      };
      expect([await offers('30d'), await offers('all')]).toEqual([1, 0]);
    });

    it("draws every trend and a plugin's metrics, each with its definition, basis and CSV", async () => {
      await open('trends?range=all');
      for (const name of [
        'Sentiment',
        'Emotions',
        'Requests against replies',
        'Content',
        'Outcomes',
        'Severity',
        'Toxicity, hate and spam',
        'When people write',
      ]) {
        expect(await card(name).textContent()).toMatch(/Based on .*55 messages/);
      }
      expect(await card('replies.doubled').textContent()).toMatch(/Twice the replies.*26 observations/);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        card('replies.count').getByText('CSV').click(),
      ]);
      expect(
        readFileSync(await download.path(), 'utf8')
          .split('\r\n')
          .slice(0, 2),
      ).toEqual([
        'metric,project,channel,period,start,dimensions,value,samples',
        'replies.count,acme/widget,all,week,2019-12-30,"kind==late & ""odd""",1,1',
      ]);
    });

    it('leads from a point to its threads, by keyboard and by mouse', async () => {
      await open('overview?period=month');
      await card('Threads opened').locator('canvas').focus();
      for (const key of ['End', 'ArrowUp', 'Enter']) {
        await page.keyboard.press(key);
      }
      await page.getByText('threads.unanswered').waitFor();
      expect(await titles()).toHaveLength(3);
      await open('overview?period=month&channel=pull-request&from=2020-06-01');
      await card('Threads opened').locator('canvas').click();
      await page.getByText('threads.unanswered').waitFor();
      expect(await titles()).toEqual(['Please review this change.']);
    });

    it('shows a thread with code and quotations apart, and the words behind a label', async () => {
      await open('attention');
      expect(await page.getByRole('link', { name: 'Original' }).getAttribute('href')).toBe('https://tracker.example/1');
      await page.getByText('Crash on start').click();
      expect(await page.locator('pre').textContent()).toBe('const port = config.port;');
      expect(await page.locator('blockquote').textContent()).toBe('Did you restart?');
      expect(await page.locator('.labels').textContent()).toMatch(/^Predicted.*\d%.*Declared severity: blocker$/);
      await page.getByRole('button', { name: /^Negative/ }).click();
      expect(await page.locator('mark').allTextContents()).toContain('terrible');
    });

    it('shows markup as text, links to no script, and sets a policy', async () => {
      await open('thread?id=markup');
      for (const part of ['h1', 'article header', '.message-text']) {
        expect(await page.locator(part).textContent()).toContain(markup);
      }
      expect(await page.locator('img, a[href^="javascript"]').count()).toBe(0);
      expect(await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content')).toMatch(
        /^default-src 'none'; script-src 'sha256-[^']+';/,
      );
    });
  });

  it('classifies pasted text when served', async () => {
    await open('classify');
    await page.getByLabel('Text to classify').fill('Thank you, this is wonderful work!');
    expect(await page.locator('.labels').textContent()).toMatch(/Positive >?\d+%/);
  });

  it('says what to do when there is nothing to show', async () => {
    await open('attention?project=archive');
    expect(await page.locator('.blank').textContent()).toContain('Nothing is waiting');
    await open('overview?project=other');
    expect(await page.locator('.blank').textContent()).toContain('no project “other”');
    await open('trends?from=soon&to=9999-99-99&period=hour&channel=fax&page=-1');
    await card('Sentiment').locator('canvas').waitFor();
  });

  it("follows the system's theme until told otherwise, and fits a phone", async () => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 360, height: 740 });
    for (const route of ['overview', 'trends', 'attention', 'threads', 'thread?id=markup', 'classify']) {
      await open(route);
      expect([route, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([route, 360]);
    }
    await page.getByLabel('Switch to the light theme').click();
    await page.reload();
    await page.getByLabel('Switch to the dark theme').waitFor();
  });
});
