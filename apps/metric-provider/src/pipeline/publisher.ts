import { randomUUID } from 'node:crypto';
import { cleanupPolicy, ensureTopic, FencedWriter, partitionRanges, WakeUp, withKafka } from '@threadsense/kafka';
import type { KafkaClient, OutgoingRecord } from '@threadsense/kafka';
import { UserError } from '@threadsense/messages';
import { markStale, Publication, type Change, type Feed } from '@threadsense/store';
import { promptly } from '../observability/promptly.js';
import { pause } from './back-off.js';
import type { Context, KafkaSettings } from './context.js';
import { holdsAll, takeOver } from './take-over.js';

const claimInterval = 1000;
/** Changes made by another instance are found by asking: often while there are some, less often when idle. */
const pollIntervals = { busy: 100, idle: 500 };
const busyMilliseconds = 5000;

/** Keeps a compacted topic equal to a feed. Every instance runs one, and the one that holds the lease does the work. */
export class Publisher {
  readonly changes = new WakeUp();
  private readonly holder = randomUUID();

  constructor(
    private readonly context: Context,
    private readonly settings: KafkaSettings,
    readonly feed: Feed,
    private readonly topic: string,
  ) {}

  async run(onWorking: () => void): Promise<void> {
    const { engine, telemetry, log, stop } = this.context;
    const lease = { holder: this.holder, milliseconds: this.settings.sessionTimeout };
    while (!stop.aborted) {
      const publication = await Publication.claim(engine.store, this.feed, lease);
      if (publication) {
        try {
          await withKafka(this.settings.connection, (client) => this.publish(client, publication, onWorking), log);
        } finally {
          telemetry.publisher.set({ feed: this.feed.name }, 0);
          await promptly(publication.release(), undefined);
        }
      } else {
        onWorking();
        await pause(claimInterval, stop);
      }
    }
  }

  private async publish(client: KafkaClient, publication: Publication, onWorking: () => void): Promise<void> {
    const { engine, telemetry, stop } = this.context;
    const writer = await this.begin(client, publication, onWorking);
    telemetry.publisher.set({ feed: this.feed.name }, 1);
    let [checkedAt, busyAt] = [performance.now(), -Infinity];
    // After `stop`, one more pass sends the values of the last round, if they are few.
    for (let isLast = false; !isLast;) {
      isLast = stop.aborted;
      onWorking();
      const pending = await this.feed.pending(engine.store);
      if (pending) {
        const endTimer = telemetry.durations.startTimer({ step: 'publish' });
        const { revision, ends: before } = publication.checkpoint;
        const records = pending.changes.map((change, index) => recordOf(change, revision + 1 + index));
        const ends = (await writer.write(records, before)) ?? (await this.startOver(publication));
        held(await publication.acknowledge(pending, { topic: this.topic, revision: revision + records.length, ends }));
        telemetry.published.inc({ feed: this.feed.name }, records.length);
        endTimer();
        checkedAt = busyAt = performance.now();
        continue;
      }
      if (performance.now() - checkedAt > this.settings.sessionTimeout / 4) {
        checkedAt = performance.now();
        held(await publication.renew());
        if (!holdsAll(await partitionRanges(client, this.topic), publication.checkpoint)) {
          await this.startOver(publication);
        }
      }
      await this.changes.sleep(pollIntervals[performance.now() - busyAt < busyMilliseconds ? 'busy' : 'idle'], stop);
    }
  }

  /** The order matters: claim, fence, then prove the claim again. Whoever claims later then also fences later. */
  private async begin(client: KafkaClient, publication: Publication, onWorking: () => void): Promise<FencedWriter> {
    const { topic, feed } = this;
    const { engine, log } = this.context;
    await ensureTopic(client, { name: topic, partitions: 1, compacted: true });
    if ((await cleanupPolicy(client, topic))?.includes('delete')) {
      log.warn({ topic }, 'Kafka will delete values that are still current: set cleanup.policy=compact on this topic');
    }
    const writer = await FencedWriter.open(client, topic);
    log.info({ topic }, 'Comparing the topic with the database');
    const onSuspects = async (keys: string[]): Promise<void> => {
      held(await publication.renew());
      await markStale(engine.store, feed, keys);
      onWorking();
    };
    const { checkpoint, isIncomplete } = await takeOver(client, { topic, known: publication.checkpoint, onSuspects });
    held(await publication.begin(checkpoint, isIncomplete));
    log.info({ topic, everything: isIncomplete }, 'Publishing');
    return writer;
  }

  /** Forgets the topic, which may since have grown past the checkpoint, so that the next takeover fills it. */
  private async startOver(publication: Publication): Promise<never> {
    await publication.begin({ ...publication.checkpoint, topic: null }, false);
    throw new UserError(`The topic ${this.topic} was made anew or has lost records.`);
  }
}

function recordOf({ key, value }: Change, revision: number): OutgoingRecord {
  const text = String(revision);
  // Adding to the JSON saves a copy of each value.
  return {
    key,
    value: value && `${JSON.stringify(value).slice(0, -1)},"revision":${text}}`,
    headers: { revision: text },
  };
}

function held(isHeld: boolean): void {
  if (!isHeld) {
    throw new UserError('Another instance is the publisher now, or the database was restored.');
  }
}
