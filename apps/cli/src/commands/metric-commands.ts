import { storedPeriods } from '@threadsense/messages';
import type { Command } from 'commander';
import { channelOption, choice, formatOption } from '../common-options.js';
import { addInputOptions } from '../importing/input-options.js';
import { integerBetween, list } from '../option-parsers.js';
import {
  addCompositionOptions,
  addDatabaseOption,
  addModelOptions,
  addPipelineOptions,
  addPluginOption,
} from '../pipeline/pipeline-options.js';

export function addMetricCommands(program: Command): void {
  const analyse = program
    .command('analyse')
    .alias('analyze')
    .description('store messages, bring their metrics up to date and print a summary')
    .argument(
      '[input...]',
      'a file, a folder, a .gz, - for standard input, or github:OWNER/REPO; with none, what is stored',
    )
    .option('--report <file>', 'also write the dashboard as one HTML file')
    .option(
      '--report-threads <count>',
      "put the text of each project's latest threads in it, too",
      integerBetween(0, 1000),
    )
    .action(async (inputs, options) => (await import('../metrics/analyse.js')).analyse(inputs, options));
  addInputOptions(addPipelineOptions(analyse));

  const metrics = program
    .command('metrics')
    .description('print metric values')
    .addOption(choice('--period <period>', 'one value for each', ['all', ...storedPeriods]))
    .option('--metric <glob>', 'only these metrics, as in "response.*"; may be repeated', list)
    .option('--project <name>', 'only this project')
    .addOption(channelOption())
    .option('--from <day>', 'the first day, as YYYY-MM-DD')
    .option('--to <day>', 'the last day')
    .addOption(formatOption('table', 'jsonl', 'csv'))
    .action(async (options) => (await import('../metrics/print-metrics.js')).printMetrics(options));
  addPluginOption(addDatabaseOption(metrics));

  const providers = program
    .command('providers')
    .description('list the providers with their versions, dependencies, metrics and row counts')
    .addOption(formatOption('table', 'jsonl'))
    .action(async (options) => (await import('../metrics/print-providers.js')).printProviders(options));
  addModelOptions(addDatabaseOption(providers));

  const bots = program
    .command('bots')
    .description('list the authors who are treated as bots, and why')
    .option('--project <name>', 'only this project')
    .addOption(formatOption('table', 'jsonl'))
    .action(async (options) => (await import('../metrics/print-bots.js')).printBots(options));
  addDatabaseOption(bots);

  const rebuild = program
    .command('rebuild')
    .description('recompute everything from the stored messages; goes on where it was interrupted')
    .action(async (options) => (await import('../metrics/rebuild.js')).rebuild(options));
  addPipelineOptions(rebuild);

  const forget = program
    .command('forget')
    .description("erase a person's messages for good, and correct the metrics")
    .requiredOption('--author <name>', 'compared exactly')
    .option('--project <name>', 'only in this project')
    .action(async (options) => (await import('../metrics/forget.js')).forget(options));
  addCompositionOptions(forget);
}
