import { availableParallelism } from 'node:os';
import type { Composition } from '@threadsense/engine';
import type { Tinypool } from 'tinypool';
import { annotationTasks, type TaskInput, type TaskName, type TaskResult } from './annotation-tasks.js';
import type { CompositionOptions } from './pipeline-options.js';

/** A smaller batch is done sooner here than a thread starts or hears of it. */
const fewestToSend = 200;

/** With this many, a worker has its next task at hand even while the calling thread is busy. */
const tasksForEachWorker = 3;

/** Spreads annotation over worker threads, which start with the first large batch, and the calling thread. */
export class AnnotationPool {
  /** How many calls to keep going at once, to keep every thread busy. */
  readonly capacity: number;
  private readonly workers: number;
  private pool: Promise<Tinypool> | undefined;
  private sent = 0;

  /** @param callerHelps whether the calling thread takes a large batch when the workers have enough. */
  constructor(
    private readonly composition: Composition,
    private readonly options: CompositionOptions,
    private readonly callerHelps = true,
  ) {
    this.workers = (options.threads ?? Math.min(availableParallelism(), 8)) - 1;
    this.capacity = this.workers * tasksForEachWorker + 1;
  }

  async run<Name extends TaskName>(name: Name, input: TaskInput<Name>, messages: number): Promise<TaskResult<Name>> {
    const workersHaveEnough = this.sent >= this.workers * tasksForEachWorker;
    if (messages < fewestToSend || this.workers === 0 || (this.callerHelps && workersHaveEnough)) {
      return annotationTasks[name](this.composition, input as never) as TaskResult<Name>;
    }
    this.sent += 1;
    try {
      return (await (await (this.pool ??= this.start())).run({ name, input })) as TaskResult<Name>;
    } finally {
      this.sent -= 1;
    }
  }

  /** Starts the workers ahead of a large batch that is expected. A failure to start is thrown by its `run`. */
  startEarly(): void {
    if (this.workers > 0) {
      // A worker loads its module only with its first task.
      this.run('analyse', [], fewestToSend).catch(() => undefined);
    }
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async start(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const { plugin, model, providers } = this.options;
    return new Tinypool({
      filename: new URL('annotation.worker.js', import.meta.url).href,
      workerData: { plugin, model, providers },
      minThreads: this.workers,
      maxThreads: this.workers,
      concurrentTasksPerWorker: tasksForEachWorker,
    });
  }
}
