import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { workspaceRoot } from '../support/run-threadsense.js';
import { brokers, describeWithServices, freshDatabase } from '../support/services.js';
import { codeBlocks, pages, readPage } from './code-blocks.js';
import { isRun, runPage } from './run-page.js';

const runnable = pages.filter((page) => codeBlocks(page).some(isRun));
const needsServices = (page: string) => codeBlocks(page).some(({ marks }) => 'services' in marks);

describe('the samples in the docs', () => {
  it.each(runnable.filter((page) => !needsServices(page)))('run as written: %s', (page) => runPage(page), 300_000);

  it.each(pages)('point at headings that exist: %s', (page) => {
    const anchorsOf = (target: string) =>
      [...readPage(target).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const broken = [...readPage(page).matchAll(/\]\((?!https?:)([^)#\s]*)#([^)\s]+)/g)].filter(
      ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor),
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it.each(pages)('point at files that exist: %s', (page) => {
    const links = [...readPage(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    );
    const tests = codeBlocks(page).flatMap(({ marks }) => marks['tested-by'] ?? []);
    expect([...links, ...tests].filter((path) => !existsSync(join(workspaceRoot, path)))).toEqual([]);
  });
});

describeWithServices('the samples in the docs that need Kafka and PostgreSQL', () => {
  for (const page of runnable.filter(needsServices)) {
    it(`run as written: ${page}`, async () => {
      const database = await freshDatabase();
      // Each page gets topics and a group of its own, through the variables that stand for options.
      const names = ['MESSAGES_TOPIC', 'METRICS_TOPIC', 'DEAD_LETTER_TOPIC', 'GROUP'];
      const unique = names.map((name) => [`THREADSENSE_${name}`, `${name}-${database.url.split('/').pop()}`]);
      const settings = { BROKERS: [brokers].flat().join(), DATABASE_URL: database.url, ...Object.fromEntries(unique) };
      await runPage(page, settings).finally(() => database.drop());
    }, 300_000);
  }
});
