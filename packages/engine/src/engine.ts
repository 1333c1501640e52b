import type { MessageRecord } from '@threadsense/messages';
import { Catalogue, Observer } from '@threadsense/provider-api/runtime';
import type { Pipeline, Store, Transaction, Versions } from '@threadsense/store';
import { analyseMessage, type Analyser } from './annotation/analyse-message.js';
import type { Composition } from './composition.js';
import { Intake, type Alongside, type WriteMessages } from './intake/intake.js';
import { updatePeriods } from './update/update-periods.js';
import { updateThreads, type ThreadTools } from './update/update-threads.js';
import { activate, requireActive, type ActivationOptions } from './versions/activation.js';
import { versionsOf } from './versions/versions.js';

export interface EngineOptions extends ActivationOptions {
  /** Where messages are annotated; in this thread by default. */
  readonly analyse?: Analyser;
  /** A thread is held in memory whole, so one with more messages is in no metric, and listed as a failure. */
  readonly longestThread?: number;
  /** Told once of each derived metric that throws. A provider's failure on a thread is stored with the thread. */
  readonly onDerivationFailure?: (metric: string, cause: string) => void;
}

export interface IngestOptions {
  readonly alongside?: Alongside;
}

export interface UpdateOptions {
  readonly signal?: AbortSignal;
  /** Milliseconds to spend on queued threads before their values are written; 2,000 by default. */
  readonly budget?: number;
  readonly onProgress?: (threads: number, days: number) => void;
}

/**
 * The pipeline, in two stages with a stored queue between them. `ingest` annotates and stores messages, in any number
 * of instances. `update` turns the changed threads into metric values, in one instance at a time.
 * Both throw `SupersededError` once other versions have become active.
 */
export class Engine {
  private readonly versions: Versions;
  private readonly intake: Intake;
  private readonly tools: ThreadTools;
  private readonly catalogue: Catalogue;

  private constructor(
    readonly store: Store,
    readonly composition: Composition,
    options: EngineOptions,
  ) {
    const analyse = options.analyse ?? (async (jobs) => jobs.map((job) => analyseMessage(composition, job)));
    const reported = new Set<string>();
    this.versions = versionsOf(composition);
    this.intake = new Intake(store, analyse, this.versions);
    this.tools = {
      observers: composition.providers.map((each) => new Observer(each)),
      judge: composition.judge,
      analyse,
      longestThread: options.longestThread ?? 200_000,
      // An instance on a server must stay small while it also ingests and publishes.
      pageSize: store.embedded ? 8000 : 3000,
    };
    this.catalogue = new Catalogue(composition.metrics, (metric, cause) => {
      if (!reported.has(metric)) {
        reported.add(metric);
        options.onDerivationFailure?.(metric, cause);
      }
    });
  }

  /** Activates the composition's versions. If they are new, the following updates bring history up to them. */
  static async start(store: Store, composition: Composition, options: EngineOptions = {}): Promise<Engine> {
    const engine = new Engine(store, composition, options);
    await store.transaction((transaction) => activate(transaction, composition, options, !store.embedded));
    return engine;
  }

  /** Works with the versions that are active, and changes none. */
  static join(store: Store, composition: Composition, options: EngineOptions = {}): Engine {
    return new Engine(store, composition, options);
  }

  /** Stores valid records, and gives how many of them changed anything. Calls may overlap, repeat and come in any order. */
  async ingest(records: readonly MessageRecord[], { alongside }: IngestOptions = {}): Promise<number> {
    return (await this.prepare(records))(alongside);
  }

  /** The first half of `ingest`, which changes nothing: for a caller that must write its batches in order. */
  prepare(records: readonly MessageRecord[]): Promise<WriteMessages> {
    return this.intake.prepare(records);
  }

  /** Does one round of the waiting work, unless another instance is at it. Gives whether it did any. */
  update(options: UpdateOptions = {}): Promise<boolean> {
    return this.round(options, false);
  }

  /** Updates until the metrics reflect every stored message. */
  async settle(options: Omit<UpdateOptions, 'budget'> = {}): Promise<void> {
    await this.round({ ...options, budget: Infinity }, true);
  }

  /** Drops the text of messages older than this many days, keeping their annotations. Gives how many had any. */
  dropOldText(days: number): Promise<number> {
    return this.store.messages.dropText(new Date(Date.now() - days * 86_400_000));
  }

  private async round({ signal, budget = 2000, onProgress }: UpdateOptions, wait: boolean): Promise<boolean> {
    const deadline = performance.now() + budget;
    const done = { threads: 0, days: 0 };
    const repeat = async (
      unit: keyof typeof done,
      until: number,
      work: (transaction: Transaction, pipeline: Pipeline) => Promise<number>,
    ): Promise<void> => {
      for (let count; !signal?.aborted && (count = await this.step(work, wait)) > 0;) {
        done[unit] += count;
        onProgress?.(done.threads, done.days);
        if (performance.now() >= until) {
          return;
        }
      }
    };
    // Waiting for the lock also waits for another instance's step, whose work is not in the queue but not yet done.
    if (wait || (await this.store.queue.hasWork())) {
      await repeat('threads', deadline, (transaction, pipeline) => updateThreads(transaction, pipeline, this.tools));
      await repeat('days', Infinity, (transaction) => updatePeriods(transaction, this.catalogue));
    } else {
      await requireActive(this.store, this.versions);
    }
    return done.threads + done.days > 0;
  }

  private step(
    work: (transaction: Transaction, pipeline: Pipeline) => Promise<number>,
    wait: boolean,
  ): Promise<number> {
    return this.store.transaction(async (transaction) => {
      if (wait) {
        await transaction.lock('update');
      } else if (!(await transaction.tryLock('update'))) {
        return 0;
      }
      return work(transaction, await requireActive(transaction, this.versions));
    });
  }
}
