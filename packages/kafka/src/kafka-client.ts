import { setTimeout } from 'node:timers/promises';
import kafkajs, { type Admin, type Consumer, type ConsumerConfig, type Producer, type ProducerConfig } from 'kafkajs';
import type { SASLOptions } from 'kafkajs';
import { registerCodecs } from './codecs.js';
import { explained } from './errors.js';
import { stopIdleTimer } from './idle-timer.js';
import { useQuickRecordEncoder } from './record-encoder.js';
import { Sockets } from './sockets.js';

registerCodecs();
stopIdleTimer();
useQuickRecordEncoder();

/** How to reach a cluster. */
export interface KafkaConnection {
  /** Each as host:port. */
  readonly brokers: readonly string[];
  /** PEM texts. The broker's certificate and name are always verified. */
  readonly tls?: { readonly ca?: string; readonly cert?: string; readonly key?: string };
  readonly sasl?: {
    readonly mechanism: 'plain' | 'scram-sha-256' | 'scram-sha-512';
    readonly username: string;
    readonly password: string;
  };
}

/** The part of a pino logger that this package uses. */
export type Log = Record<'debug' | 'warn', (fields: object, message: string) => void>;

const silent: Log = { debug: () => undefined, warn: () => undefined };
const closingMilliseconds = 3000;

/** The connections of one piece of work. After a failure, close it and make another: kafkajs's state cannot be trusted. */
export class KafkaClient {
  private readonly kafka: kafkajs.Kafka;
  private readonly sockets = new Sockets();
  private readonly opened: { disconnect(): Promise<void> }[] = [];
  private administrator?: Promise<Admin>;

  constructor(
    private readonly connection: KafkaConnection,
    readonly log = silent,
  ) {
    this.kafka = new kafkajs.Kafka({
      clientId: 'threadsense',
      brokers: [...connection.brokers],
      ssl: connection.tls && { ...connection.tls, rejectUnauthorized: true },
      sasl: connection.sasl as SASLOptions | undefined,
      socketFactory: this.sockets.factory,
      connectionTimeout: 10_000,
      // About six seconds in all. The first wait is short, since back-to-back transactions routinely need one.
      retry: { initialRetryTime: 20, maxRetryTime: 1000, retries: 10, factor: 0.2, multiplier: 2 },
      logLevel: kafkajs.logLevel.WARN,
      // It reports every retry as an error. What does not heal is thrown, and reported by the caller.
      logCreator: () => (entry) => log.debug({ source: `kafkajs ${entry.namespace}` }, entry.log.message),
    });
  }

  admin(): Promise<Admin> {
    return (this.administrator ??= this.connect(this.kafka.admin()));
  }

  producer(config: ProducerConfig = {}): Promise<Producer> {
    const defaults = { allowAutoTopicCreation: false, createPartitioner: kafkajs.Partitioners.DefaultPartitioner };
    return this.connect(this.kafka.producer({ ...defaults, retry: {}, ...config }));
  }

  /** A consumer that never restarts by itself, and fetches little enough to bound memory. */
  consumer(config: ConsumerConfig): Promise<Consumer> {
    const retry = { restartOnFailure: () => Promise.resolve(false) };
    const sizes = { maxBytesPerPartition: 2 ** 19, maxBytes: 2 ** 21 };
    return this.connect(this.kafka.consumer({ allowAutoTopicCreation: false, retry, ...sizes, ...config }));
  }

  /** Runs `work`, putting kafkajs's errors into plain words. */
  async explaining<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw explained(error, this.connection.brokers);
    }
  }

  /** Leaves any group politely if the broker answers soon, and drops the connections either way. */
  async close(): Promise<void> {
    const polite = Promise.allSettled(this.opened.splice(0).map((part) => part.disconnect()));
    const limit = new AbortController();
    await Promise.race([polite, setTimeout(closingMilliseconds, undefined, limit)]);
    limit.abort();
    this.sockets.cut();
  }

  private async connect<Part extends Admin | Producer | Consumer>(part: Part): Promise<Part> {
    this.opened.push(part);
    await part.connect();
    return part;
  }
}

/** Runs `work` with a client of its own, and closes it. */
export async function withKafka<Result>(
  connection: KafkaConnection,
  work: (client: KafkaClient) => Promise<Result>,
  log?: Log,
): Promise<Result> {
  const client = new KafkaClient(connection, log);
  return client.explaining(() => work(client)).finally(() => client.close());
}
