import { readdirSync, readFileSync } from 'node:fs';

/** CPU seconds of this process's children: the timed programs, and the servers of a rig. */
export type CpuTimes = Record<'node' | 'PostgreSQL' | 'the broker', number>;

const ticksInSecond = 100;

/** From Linux's /proc/PID/stat; nothing for a process that has just ended. */
function statusOf(pid: string): { pid: string; name: string; parent: string; own: number; ended: number }[] {
  try {
    const [, name, rest] = /\((.*)\) (.*)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? [];
    const fields = rest.split(' ');
    const seconds = (at: number): number => (Number(fields[at]) + Number(fields[at + 1])) / ticksInSecond;
    return [{ pid, name, parent: fields[1], own: seconds(11), ended: seconds(13) }];
  } catch {
    return [];
  }
}

function cpuTimes(): CpuTimes {
  const processes = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(statusOf);
  const childrenOf = (pid: string): typeof processes => processes.filter(({ parent }) => parent === pid);
  const total = (family: typeof processes): number =>
    family.reduce((sum, { pid, own, ended }) => sum + own + ended + total(childrenOf(pid)), 0);
  const server = (program: string): number =>
    total(childrenOf(`${process.pid}`).filter(({ name }) => name === program));
  return { node: statusOf('self')[0].ended, PostgreSQL: server('postgres'), 'the broker': server('java') };
}

/** @param work must wait for the end of the program that it starts, and gives the seconds that it timed. */
export async function withCpuTimes(work: () => Promise<number>): Promise<{ seconds: number; cpu: CpuTimes }> {
  const before = cpuTimes();
  const seconds = await work();
  const cpu = cpuTimes();
  for (const part of Object.keys(cpu) as (keyof CpuTimes)[]) {
    cpu[part] -= before[part];
  }
  return { seconds, cpu };
}
