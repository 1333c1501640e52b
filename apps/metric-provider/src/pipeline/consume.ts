import { ensureTopic, GroupReader, messagesTopicPlan, withKafka, writeDeadLetters } from '@threadsense/kafka';
import type { DeadLetter, KafkaClient, RecordSink } from '@threadsense/kafka';
import { databaseIdentity, readOffsets } from '@threadsense/store';
import type { Context, KafkaSettings } from './context.js';
import { MessageSink } from './message-sink.js';
import type { Updater } from './updater.js';

/** Reads the messages topic into the database as a member of the group, until the first failure. */
export async function consume(
  context: Context,
  settings: KafkaSettings,
  updater: Updater,
  onWorking: () => void,
): Promise<void> {
  const { engine, telemetry, log, stop } = context;
  const { connection, group, messagesTopic: topic, deadLetterTopic, sessionTimeout } = settings;
  // This comes first, so that an instance without its database takes no partitions from those that have it.
  const destination = await databaseIdentity(engine.store);

  const read = async (client: KafkaClient): Promise<void> => {
    const deadLetterPlan = { name: deadLetterTopic, partitions: 1 };
    await ensureTopic(client, messagesTopicPlan(topic));
    await ensureTopic(client, deadLetterPlan);
    const producer = await client.producer();
    const send = (letters: DeadLetter[]): Promise<void> => writeDeadLetters(producer, deadLetterTopic, letters);
    const messages = new MessageSink(context, settings, send);
    const sink: RecordSink = {
      bookmarks: () => readOffsets(engine.store, topic),
      prepare(records) {
        const write = messages.prepare(records);
        return (moves) => write(moves).finally(() => updater.noteRecords(records.length));
      },
      onProgress(lags) {
        telemetry.lag.reset();
        lags.forEach((lag, partition) => telemetry.lag.set({ partition }, lag));
        updater.noteLag([...lags.values()].reduce((sum, lag) => sum + lag, 0));
        onWorking();
      },
    };
    await new GroupReader(client, { topic, group, destination, sessionTimeout }, sink).run(stop);
  };

  try {
    await withKafka(connection, read, log);
  } finally {
    telemetry.lag.reset();
    updater.noteLag(0);
  }
}
