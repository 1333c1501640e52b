import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

// Packs library packages, with the others that they need, into a folder of the project that will install them.
const wanted = process.argv.slice(2, -1);
const folder = resolve(process.env.INIT_CWD ?? '.', process.argv.at(-1) ?? '');
const scope = '@threadsense/';
const names = new Set(wanted.map((name) => name.replace(scope, '')));

if (names.size === 0 || ![...names].every((name) => existsSync(`packages/${name}/package.json`))) {
  console.error(`Usage: npm run pack:library -- NAME... FOLDER\nThe names are: ${readdirSync('packages').join(', ')}`);
  process.exit(2);
}
// The loop also reaches the names that it adds.
for (const name of names) {
  const { dependencies = {} } = JSON.parse(readFileSync(`packages/${name}/package.json`, 'utf8')) as {
    dependencies?: object;
  };
  Object.keys(dependencies).forEach((other) => other.startsWith(scope) && names.add(other.replace(scope, '')));
}
mkdirSync(folder, { recursive: true });
const workspaces = [...names].map((name) => `--workspace=packages/${name}`);
// On Windows, npm is a script that only a shell can run. npm itself says where its program is.
execFileSync(
  process.execPath,
  [process.env.npm_execpath ?? '', 'pack', '--loglevel=error', '--pack-destination', folder, ...workspaces],
  { stdio: 'inherit' },
);
