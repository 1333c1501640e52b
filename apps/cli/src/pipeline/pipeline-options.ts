import { Option, type Command } from 'commander';
import { addOptions } from '../common-options.js';
import { integerBetween, list, numberBetween } from '../option-parsers.js';

/** What decides the parts of a run. */
export interface CompositionOptions {
  readonly plugin?: readonly string[];
  readonly model?: readonly string[];
  readonly providers?: readonly string[];
  readonly threads?: number;
}

export interface DatabaseOptions {
  readonly db: string;
}

/** The options of a command that computes metrics. */
export interface PipelineOptions extends CompositionOptions, DatabaseOptions {
  readonly bots?: readonly string[];
  readonly people?: readonly string[];
  readonly responseTarget?: number;
  readonly drop?: readonly string[];
  readonly retainText?: number;
}

export function addDatabaseOption(command: Command): Command {
  return command.option(
    '--db <folder|url>',
    'a folder for the embedded database, or a postgres:// URL',
    '.threadsense',
  );
}

export function addPluginOption(command: Command): Command {
  return addOptions(command, 'Plugin options:', [
    new Option('--plugin <name|path>', 'load a plugin; may be repeated').argParser(list),
  ]);
}

/** Plugins and the user's own models. */
export function addModelOptions(command: Command): Command {
  return addOptions(addPluginOption(command), 'Plugin options:', [
    new Option(
      '--model <key=file>',
      'annotate with your own model: sentiment=ours.model replaces that one, and a new key adds labels; may be repeated',
    ).argParser(list),
  ]);
}

/** For a command that annotates messages. */
export function addAnnotationOptions(command: Command): Command {
  return addOptions(addModelOptions(command), 'Plugin options:', [
    new Option(
      '--threads <count>',
      'the most threads to annotate on (default: the cores, up to 8; in serve, 2)',
    ).argParser(integerBetween(1, 256)),
  ]);
}

/** For a command that runs providers on a database. */
export function addCompositionOptions(command: Command): Command {
  return addOptions(addAnnotationOptions(addDatabaseOption(command)), 'Plugin options:', [
    new Option('--providers <globs>', 'run only these providers and those that they need').argParser(list),
  ]);
}

export function addPipelineOptions(command: Command): Command {
  command.option(
    '--retain-text <days>',
    'drop the text of older messages, keeping their annotations',
    integerBetween(0, 36_500),
  );
  addOptions(addCompositionOptions(command), 'Plugin options:', [
    new Option('--drop <providers>', 'remove the metrics of providers that are no longer loaded').argParser(list),
  ]);
  return addOptions(command, 'Policy options (kept in the database until given again):', [
    new Option('--bots <names>', 'authors to treat as bots; * stands for any characters; "" clears').argParser(list),
    new Option('--people <names>', 'authors to treat as people, whatever else says').argParser(list),
    new Option('--response-target <hours>', 'for response.within_target.share (at first 48)').argParser(
      numberBetween(0, 87_600),
    ),
  ]);
}
