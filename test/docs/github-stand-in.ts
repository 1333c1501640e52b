import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

const url = 'https://github.com/OWNER/REPO/issues/1';
const [opened, answered] = ['2024-03-04T09:00:00Z', '2024-03-04T11:00:00Z'];
const text = { title: 'Crash on start', body: 'It crashes. What can I try?', state: 'open' };
const rest = (login: string, time: string) => ({ user: { login }, created_at: time, updated_at: time });

const pages: Record<string, object[]> = {
  '/repos/OWNER/REPO/issues': [{ id: 1, html_url: url, ...text, ...rest('user-1', opened) }],
  '/repos/OWNER/REPO/issues/comments': [
    { id: 2, html_url: `${url}#issuecomment-2`, body: 'Clear the cache.', ...rest('maintainer-1', answered) },
  ],
};

/** Serves one repository, OWNER/REPO, as GitHub's REST API does. */
export async function serveGitHub() {
  const server = createServer(({ url: path = '' }, response) =>
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify(pages[path.split('?')[0]] ?? [])),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}

/** Writes a `gh` that, like the real one, prints only the fields that `--json` names. */
export function writeGh(folder: string) {
  const fields = { number: 1, url, ...text, author: { login: 'user-1' }, createdAt: opened, comments: [], reviews: [] };
  const source = `#!/usr/bin/env node
    const wanted = process.argv[process.argv.indexOf('--json') + 1].split(',');
    const entries = Object.entries(${JSON.stringify(fields)}).filter(([name]) => wanted.includes(name));
    console.log(JSON.stringify([Object.fromEntries(entries)]));`;
  writeFileSync(join(folder, 'gh'), source, { mode: 0o755 });
}
