import { channels } from '@threadsense/messages';
import { Option, type Command } from 'commander';

/** Adds options under a heading of the help. */
export function addOptions(command: Command, heading: string, options: readonly Option[]): Command {
  return options.reduce((each, option) => each.addOption(option.helpGroup(heading)), command);
}

/** An option that takes one of some words. The first is the default. */
export function choice(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, description).choices(words).default(words[0]);
}

export function formatOption(...formats: string[]): Option {
  return choice('--format <format>', 'of the output', formats);
}

export function channelOption(): Option {
  return choice('--channel <channel>', 'only this channel', ['all', ...channels]);
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'of files without a byte order mark, such as windows-1252 (default: utf-8)');
}
