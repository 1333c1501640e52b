import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withSection } from '@threadsense/workspace';
import { Command } from 'commander';
import { accuracyTable } from './core/accuracy-table.js';
import { loadTask, taskNames } from './core/find-tasks.js';
import { repositoryFolder } from './core/folders.js';
import { summary } from './core/message-task.js';
import { runTool } from './core/run-tool.js';
import { streamRates } from './core/stream-rates.js';
import type { BenchmarkResult } from './core/task.js';

const page = join(repositoryFolder, 'docs/accuracy.md');

const command = new Command('npm run accuracy --').description(
  'Scores shipped models on the test sets, and rewrites their rows in docs/accuracy.md.',
);

await runTool(command, async (names, data) => {
  const results = new Map<string, BenchmarkResult[]>();
  for (const name of names) {
    const own = await (await loadTask(name)).evaluate(data);
    own.forEach((result) => console.log(`${name}: ${summary(result)}`));
    results.set(name, own);
  }
  const rates = streamRates(data);
  const scores = accuracyTable(taskNames, results, readFileSync(page, 'utf8'));
  writeFileSync(page, await withSection(page, 'scores', scores));
  writeFileSync(page, await withSection(page, 'rates', rates));
});
