import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Access, createLog, runService, waitForDatabase } from '@threadsense/metric-provider';
import type { KafkaSettings, Logger } from '@threadsense/metric-provider';
import { withPipeline } from '../pipeline/open-pipeline.js';
import type { PipelineOptions } from '../pipeline/pipeline-options.js';
import { exitCodes } from '../terminal/exit-codes.js';
import { checkTopicNames, kafkaConnection } from './kafka-connection.js';
import type { KafkaOptions } from './kafka-options.js';

export interface ServeOptions extends PipelineOptions, KafkaOptions {
  readonly port: number;
  readonly host: string;
  readonly token?: string;
  readonly allowedHost?: string[];
  readonly logLevel: string;
  readonly metricsTopic: string;
  readonly deadLetterTopic: string;
  readonly annotationsTopic?: string;
  readonly group?: string;
  readonly sessionTimeout: number;
}

/** Under the 30 seconds that Kubernetes gives by default. */
const stopLimit = 25_000;
/** One worker annotates as fast as the main thread stores, and each further one takes 40 MB or more. */
const usualThreads = 2;

export async function runServe(options: ServeOptions): Promise<void> {
  const { host, port, token, retainText: retainTextDays } = options;
  const access = new Access({ host, token, allowedHosts: options.allowedHost });
  const settings = options.brokers?.length ? kafkaSettings(options) : undefined;
  // On a large machine V8 lets the heap reach four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const log = createLog(options.logLevel);
  const stop = stopOnSignal(log);
  const threads = options.threads ?? Math.min(availableParallelism(), usualThreads);
  const serve = (): Promise<void> =>
    withPipeline(
      { ...options, threads, expectsMany: settings !== undefined },
      ({ store, composition, importers, engineOptions }) => {
        const kafka = settings && { ...settings, importers };
        return runService({ store, composition, engineOptions, kafka, retainTextDays, access, port, log, stop });
      },
    );
  await waitForDatabase(serve, log, stop);
  log.info('Stopped');
  // kafkajs may still have timers for retries that can no longer succeed.
  process.exit();
}

function kafkaSettings(options: ServeOptions): KafkaSettings {
  const { messagesTopic, metricsTopic, deadLetterTopic, annotationsTopic } = options;
  checkTopicNames(messagesTopic, metricsTopic, deadLetterTopic, ...(annotationsTopic ? [annotationsTopic] : []));
  return {
    connection: kafkaConnection(options),
    group: options.group || `${messagesTopic}.metric-provider`,
    sessionTimeout: options.sessionTimeout * 1000,
    messagesTopic,
    metricsTopic,
    deadLetterTopic,
    annotationsTopic,
  };
}

/** The first signal lets the work in hand finish. Nothing is lost if a second, or the time limit, cuts it short. */
function stopOnSignal(log: Logger): AbortSignal {
  const stop = new AbortController();
  const giveUp = (): never => {
    log.warn('Stopped without waiting for the work in hand');
    process.exit(exitCodes.failed);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (stop.signal.aborted) {
        giveUp();
      }
      log.info({ signal }, 'Stopping');
      stop.abort();
      setTimeout(giveUp, stopLimit);
    });
  }
  return stop.signal;
}
