import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

// `npm start` analyses the bundled sample, and `npm start -- FILE` the user's files, each in a database of its own.
const given = process.argv.slice(2);
const sample = [resolve('samples/invented-project.jsonl'), '--db', '.threadsense-sample', '--report-threads', '500'];

if (given.length === 0) {
  console.error('Analysing an invented sample. To ask about it, add --db .threadsense-sample to other commands.');
  console.error('For your own export: npm start -- FILE\n');
}
const { status } = spawnSync(
  process.execPath,
  [
    resolve('dist/bin/threadsense.js'),
    'analyse',
    '--report',
    'threadsense-report.html',
    ...(given.length > 0 ? given : sample),
  ],
  // npm runs scripts in the checkout, but the user's paths are from where they stand.
  { cwd: process.env.INIT_CWD, stdio: 'inherit' },
);
process.exitCode = status ?? 1;
