import { bodyFormats } from '@threadsense/messages';
import { Option, type Command } from 'commander';
import { formatOption } from '../common-options.js';
import { addInputOptions } from '../importing/input-options.js';
import { addAnnotationOptions, addPluginOption } from '../pipeline/pipeline-options.js';

function addTextInputs(command: Command): Command {
  command
    .argument('[input...]', 'a file, a folder, a .gz, or - for standard input')
    .option('--text <text>', 'this one text, in place of files; it counts as opening an issue')
    .addOption(new Option('--text-format <format>', 'the markup of --text').choices(bodyFormats).default('markdown'));
  return addInputOptions(command);
}

export function addTextCommands(program: Command): void {
  const classify = program
    .command('classify')
    .description('print the annotations of each message, in input order; needs no database')
    .option('--explain', 'add the words and features that drove each label')
    .addOption(formatOption('jsonl', 'csv'))
    .action(async (inputs, options) => (await import('../text/classify.js')).classify(inputs, options));
  addAnnotationOptions(addTextInputs(classify));

  const lines = program
    .command('lines')
    .description('print the kind of each line: prose, mixed, code, patch, trace, log, quote, signature or blank')
    .action(async (inputs, options) => (await import('../text/lines.js')).printLines(inputs, options));
  addPluginOption(addTextInputs(lines));
}
