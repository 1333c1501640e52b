import { existsSync, readdirSync } from 'node:fs';
import { UserError } from '@threadsense/messages';
import type { Task } from './task.js';

const sources = new URL('../', import.meta.url);
const taskFile = (name: string): URL => new URL(`${name}/task.ts`, sources);

/** These come first and in this order, because they decide what the others see as English prose. */
const preparing = ['code-detector', 'language'];
const turnOf = (name: string): number => (preparing.includes(name) ? preparing.indexOf(name) : preparing.length);

export const taskNames = readdirSync(sources)
  .filter((name) => name !== 'core' && existsSync(taskFile(name)))
  .sort((one, other) => turnOf(one) - turnOf(other));

/** The named tasks, or all of them if none is named. */
export function chooseTasks(names: readonly string[]): string[] {
  const unknown = names.find((name) => name !== 'all' && !taskNames.includes(name));
  if (unknown !== undefined) {
    throw new UserError(`There is no task "${unknown}". The tasks are ${taskNames.join(', ')}.`);
  }
  return taskNames.filter((name) => names.length === 0 || names.includes('all') || names.includes(name));
}

export async function loadTask(name: string): Promise<Task> {
  return ((await import(taskFile(name).href)) as { task: Task }).task;
}
