import kafkajs, { type PartitionMetadata, type Producer } from 'kafkajs';
import type { KafkaClient } from './kafka-client.js';
import { requestLimits, sendRun } from './record-writer.js';
import { runsOf, type OutgoingRecord } from './records.js';

/** Java's hash of the key. Given a key, it looks only at the number of partitions. */
const partitionOf = kafkajs.Partitioners.DefaultPartitioner();

/**
 * The only writer of a topic. Once another has opened, the broker refuses this one's records,
 * even those that were on their way when its process was paused.
 */
export class FencedWriter {
  private constructor(
    private readonly producer: Producer,
    private readonly topic: string,
  ) {}

  static async open(client: KafkaClient, topic: string): Promise<FencedWriter> {
    const producer = await client.producer({ transactionalId: `${topic}.publisher`, maxInFlightRequests: 1 });
    // kafkajs fences the former writer only when a first transaction begins.
    await (await producer.transaction()).abort();
    return new FencedWriter(producer, topic);
  }

  /**
   * Writes all the keyed records or none. After a failure the writer is of no further use.
   * @param ends The offset after the last record of each partition in use. Partitions added since stay empty,
   * so that no key ever moves.
   * @returns The new ends, or undefined if a record landed before the old ones: the topic was made anew.
   */
  async write(records: readonly OutgoingRecord[], ends: readonly number[]): Promise<number[] | undefined> {
    const { topic } = this;
    const partitionMetadata = new Array<PartitionMetadata>(ends.length);
    const placed = records.map((message) => {
      const partition = ends.length === 1 ? 0 : partitionOf({ topic, partitionMetadata, message });
      return { key: message.key, value: message.value, headers: message.headers, partition };
    });
    const transaction = await this.producer.transaction();
    const newEnds = [...ends];
    let isSameTopic = true;
    for (const run of runsOf(placed, requestLimits)) {
      for (const { partition, baseOffset } of await sendRun(transaction, topic, run)) {
        isSameTopic &&= Number(baseOffset) >= newEnds[partition];
        newEnds[partition] = Number(baseOffset) + run.filter((record) => record.partition === partition).length;
      }
    }
    await transaction.commit();
    return isSameTopic ? newEnds : undefined;
  }
}
