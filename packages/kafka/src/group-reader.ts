import type { Consumer, EachBatchPayload } from 'kafkajs';
import { bookmarkOf, isSameBookmark, type Bookmark, type BookmarkMove } from './bookmark.js';
import { KafkaFailure } from './errors.js';
import { FetchedRuns, type Run } from './fetched-runs.js';
import { joinGroup, type Membership } from './group-member.js';
import type { KafkaClient } from './kafka-client.js';
import { OffsetCommitter } from './offset-committer.js';
import { PartitionCursor } from './partition-cursor.js';
import { incoming, type IncomingRecord } from './records.js';
import { partitionRanges } from './topics.js';
import { WakeUp } from './wake-up.js';

/** Stores a batch and makes the moves, all or nothing. False if a bookmark was not where its move starts. */
export type WriteBatch = (moves: BookmarkMove[]) => Promise<boolean>;

/** The store that records go to. It holds the offsets; those committed to Kafka are only for monitoring. */
export interface RecordSink {
  bookmarks(): Promise<Map<number, Bookmark>>;
  /** Begins the work that changes nothing, while earlier batches are written. The write may never be asked for. */
  prepare(records: IncomingRecord[]): WriteBatch;
  /** Hears, after each step, how many records are left in each partition that this member has. */
  onProgress(lags: Map<number, number>): void;
}

type Cursors = Map<number, PartitionCursor>;

interface PreparedBatch {
  readonly runs: Run[];
  readonly write: WriteBatch;
}

/** One is written while the others are prepared. */
const batchesInHand = 3;
const tick = 1000;
/** How often an idle reader checks that the bookmarks have not moved, as a restore from backup moves them. */
const checkInterval = 5000;

/** Reads a topic into a sink as one member of a group. Fetching and heartbeats go on while the sink works. */
export class GroupReader {
  private readonly fetched = new FetchedRuns();
  private readonly work = new WakeUp();
  private readonly room = new WakeUp();
  private readonly ended = new AbortController();
  private prepared: PreparedBatch[] = [];
  private assigned?: number[];
  /** Undefined from a rebalance or a lost race until the bookmarks have been read again. */
  private cursors?: Cursors;
  private checkedAt = 0;
  private heardAt = performance.now();

  constructor(
    private readonly client: KafkaClient,
    private readonly membership: Membership,
    private readonly sink: RecordSink,
  ) {}

  /** Runs until `stop`, finishing the batch in hand, or throws at the first failure. Close the client afterwards. */
  async run(stop: AbortSignal): Promise<void> {
    const consumer = await joinGroup(this.client, this.membership, {
      onAssignment: (partitions) => this.startAgain([...partitions]),
      onBatch: (payload) => this.receive(payload),
      onFailure: (error) => this.ended.abort(error),
    });
    consumer.on(consumer.events.HEARTBEAT, () => (this.heardAt = performance.now()));
    const committer = new OffsetCommitter(consumer, this.membership.topic);
    try {
      while (!stop.aborted) {
        const isBusy = await this.step(consumer);
        if (this.cursors) {
          committer.commitSoon(this.cursors);
          this.sink.onProgress(new Map([...this.cursors].map(([partition, { lag }]) => [partition, lag])));
        }
        if (!isBusy) {
          await this.work.sleep(tick, stop);
          this.checkPulse();
        }
      }
      await committer.commitLast(this.cursors);
    } finally {
      this.ended.abort();
    }
  }

  private async step(consumer: Consumer): Promise<boolean> {
    this.ended.signal.throwIfAborted();
    const { assigned, cursors } = this;
    if (!cursors) {
      return assigned !== undefined && this.seekBookmarks(consumer, assigned);
    }
    const batch = this.nextBatch();
    const isInStep = await (batch ? writeBatch(batch, cursors) : this.checkBookmarks(cursors));
    if (!isInStep && this.cursors === cursors) {
      this.startAgain(assigned);
    }
    return batch !== undefined;
  }

  private nextBatch(): PreparedBatch | undefined {
    const { topic } = this.membership;
    for (let runs; this.prepared.length < batchesInHand && (runs = this.fetched.takeBatch()).length > 0;) {
      const records = runs.flatMap(({ partition, messages }) => messages.map((one) => incoming(topic, partition, one)));
      this.prepared.push({ runs, write: this.sink.prepare(records) });
    }
    this.room.call();
    return this.prepared.shift();
  }

  private startAgain(assigned: number[] | undefined): void {
    [this.assigned, this.cursors, this.prepared] = [assigned, undefined, []];
    this.fetched.clear();
    this.work.call();
  }

  private async seekBookmarks(consumer: Consumer, assigned: number[]): Promise<true> {
    const { topic } = this.membership;
    // In this order: a bookmark that another member has just moved must not seem to lie beyond the end.
    const bookmarks = await this.sink.bookmarks();
    const ranges = await partitionRanges(this.client, topic);
    const cursorOf = (partition: number): PartitionCursor =>
      new PartitionCursor(bookmarks.get(partition), ranges[partition], {
        seek: (offset) => consumer.seek({ topic, partition, offset: String(offset) }),
        warn: (message) => this.client.log.warn({ topic, partition }, message),
      });
    if (this.assigned === assigned && !this.ended.signal.aborted) {
      this.cursors = new Map(assigned.map((partition) => [partition, cursorOf(partition)]));
      this.room.call();
    }
    return true;
  }

  private async receive({ batch, heartbeat, resolveOffset, isStale }: EachBatchPayload): Promise<void> {
    while (!this.ended.signal.aborted && (!this.cursors || this.fetched.isFull)) {
      await this.room.sleep(tick, this.ended.signal);
      await heartbeat();
    }
    const cursor = this.cursors?.get(batch.partition);
    // A stale batch was fetched before a seek.
    if (cursor && !isStale() && !this.ended.signal.aborted) {
      cursor.end = Number(batch.highWatermark);
      this.fetched.add(batch.partition, cursor.unread(batch.messages), Number(batch.lastOffset()) + 1);
      resolveOffset(batch.lastOffset());
      this.work.call();
    }
  }

  private async checkBookmarks(cursors: Cursors): Promise<boolean> {
    if (performance.now() - this.checkedAt < checkInterval) {
      return true;
    }
    this.checkedAt = performance.now();
    const bookmarks = await this.sink.bookmarks();
    return [...cursors].every(([partition, { stored }]) => isSameBookmark(stored, bookmarks.get(partition)));
  }

  /** kafkajs can stop fetching without a crash. Silence well past a rebalance's length is taken for that. */
  private checkPulse(): void {
    if (performance.now() - this.heardAt > 3 * this.membership.sessionTimeout) {
      throw new KafkaFailure('Kafka has stopped answering heartbeats.', false);
    }
  }
}

async function writeBatch({ runs, write }: PreparedBatch, cursors: Cursors): Promise<boolean> {
  const moves = [...cursors].flatMap(([partition, cursor]) => {
    const run = runs.findLast((candidate) => candidate.partition === partition);
    const to = run && bookmarkOf(run.messages[run.messages.length - 1]);
    return to ? [{ partition, from: cursor.stored, to, cursor, next: run.next }] : [];
  });
  const isWritten = await write(moves);
  if (isWritten) {
    moves.forEach(({ cursor, to, next }) => Object.assign(cursor, { stored: to, next }));
  }
  return isWritten;
}
