import { spawnSync } from 'node:child_process';
import { median } from '@threadsense/evaluation';
import type { Command } from './comparison.js';

/** Each command's median wall time in seconds. Runs are interleaved, so that a busy moment falls on all alike. */
export async function timeCommands(commands: readonly Command[], runs: number): Promise<number[]> {
  const times = commands.map((): number[] => []);
  for (let run = 0; run < runs; run += 1) {
    for (const [index, command] of commands.entries()) {
      await command.prepare?.();
      const start = performance.now();
      runCommand(command);
      times[index].push((performance.now() - start) / 1000);
    }
  }
  return times.map((each) => median(each));
}

/** Runs a command to its end, and throws if it fails. */
export function runCommand({ words, cores = 1 }: Command): void {
  const pinned = ['--cpu-list', cores === 1 ? '0' : '0,1', ...words];
  const { status, stderr, error } = spawnSync('taskset', pinned, {
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 1 << 28,
    // With this set, as behind some proxies, Node parses every certificate before it runs a line.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  if (status !== 0) {
    throw new Error(`${words.join(' ')} failed: ${error?.message ?? stderr.toString().slice(-500)}`);
  }
}

export const formatSeconds = (seconds: number): string => `${seconds.toFixed(2)} s`;
export const formatRatio = (ratio: number): string => `${ratio.toFixed(2)}x`;
