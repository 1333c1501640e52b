import type { Command } from 'commander';
import { channelOption, formatOption } from '../common-options.js';
import { concernKinds } from '../dashboard/concern-kinds.js';
import { integerBetween } from '../option-parsers.js';
import { addDatabaseOption } from '../pipeline/pipeline-options.js';

export function addDashboardCommands(program: Command): void {
  const attention = program
    .command('attention')
    .description('list the threads that need a maintainer, most urgent first, each with its reasons')
    .option('--project <name>', 'only this project')
    .addOption(channelOption())
    .option('--kind <kind>', `only this reason: ${concernKinds.join(', ')} or a plugin's`)
    .option('--limit <count>', 'the most threads to list', integerBetween(1, 10_000), 20)
    .addOption(formatOption('table', 'jsonl', 'csv'))
    .action(async (options) => (await import('../dashboard/print-attention.js')).printAttention(options));
  addDatabaseOption(attention);
}
