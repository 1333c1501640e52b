import { resolve } from 'node:path';
import { isUserError } from '@threadsense/messages';
import type { Command } from 'commander';
import { DataFolder } from './data-folder.js';
import { chooseTasks, taskNames } from './find-tasks.js';
import { defaultDataFolder } from './folders.js';

/** Runs a command that takes a data folder. */
export async function runWithData(command: Command, work: (data: DataFolder) => Promise<void>): Promise<void> {
  command.option('--data <folder>', 'the folder with corpora/ and streams/ (default: ../shared/data)').parse();
  const { data = defaultDataFolder } = command.opts<{ data?: string }>();
  try {
    await work(new DataFolder(resolve(data)));
  } catch (error) {
    if (!isUserError(error)) {
      throw error;
    }
    command.error(`error: ${error.message}`);
  }
}

/** Runs a command that takes task names and a data folder. */
export function runTool(command: Command, work: (tasks: string[], data: DataFolder) => Promise<void>): Promise<void> {
  command.argument('[task...]', `${taskNames.join(', ')} (default: all)`);
  return runWithData(command, (data) => work(chooseTasks(command.args), data));
}
