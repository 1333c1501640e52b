import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { markdownTable, withSection } from '@threadsense/workspace';
import { analyseBenchmark } from './analyse/analyse-benchmark.js';
import { updateBenchmark } from './analyse/update-benchmark.js';
import { classifyBenchmark, libraryBenchmark } from './classify/classify-benchmark.js';
import type { Benchmark, Result } from './comparison.js';
import { fastTextBenchmark } from './fasttext/fasttext-benchmark.js';
import { importersBenchmark } from './importers/importers-benchmark.js';
import { learnersBenchmark } from './learners/learners-benchmark.js';
import { latencyBenchmark, millionBenchmark, serviceBenchmark } from './service/index.js';

/** Each has a table of the same name in the page. */
const benchmarks: Record<string, Benchmark> = {
  fasttext: fastTextBenchmark,
  learners: learnersBenchmark,
  classify: classifyBenchmark,
  library: libraryBenchmark,
  analyse: analyseBenchmark,
  importers: importersBenchmark,
  update: updateBenchmark,
  service: serviceBenchmark,
  latency: latencyBenchmark,
  million: millionBenchmark,
};
const page = 'docs/performance.md';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: '../shared/data' },
    runs: { type: 'string', default: '3' },
    program: { type: 'string', default: 'dist/bin/threadsense.js' },
  },
});
const unknown = positionals.find((name) => !(name in benchmarks));
if (unknown) {
  throw new Error(`There is no benchmark "${unknown}". There are: ${Object.keys(benchmarks).join(', ')}`);
}

for (const name of positionals.length > 0 ? positionals : Object.keys(benchmarks)) {
  const scratch = mkdtempSync(join(tmpdir(), 'threadsense-benchmark-'));
  const context = { program: resolve(values.program), data: resolve(values.data), scratch, runs: Number(values.runs) };
  const results = await benchmarks[name](context).finally(() => rmSync(scratch, { recursive: true }));
  const table = markdownTable(['Work', 'Input', 'Threadsense', 'Beside', 'Ratio', 'Target'], results.map(cellsOf));
  console.log(`${name}\n${table}\n`);
  writeFileSync(page, await withSection(page, name, table));
}

function cellsOf({ work, input, ours, peer = '', figure = '', target, met }: Result): string[] {
  return [
    work,
    input,
    ours,
    peer,
    figure === ours ? '' : figure,
    target ? `${target}: ${met ? 'met' : '**missed**'}` : '',
  ];
}
