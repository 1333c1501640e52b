import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withKafka } from '@threadsense/kafka';
import { parseJsonLines, workspaceRoot } from '../support/run-threadsense.js';
import { brokers, describeWithServices, uniqueName } from '../support/services.js';
import type { Deployment } from './deployment.js';
import { eventually } from './eventually.js';
import { createTopic } from './kafka-admin.js';
import { readTopic } from './kcat.js';
import { useDeployment } from './use-deployment.js';

interface TextRecord {
  readonly key: string;
  readonly headers: Record<string, string>;
  readonly value: string | null;
}

// What the first release read and wrote: of the metrics, those that no model decides. Never make it again.
const fixture = (topic: string): TextRecord[] =>
  parseJsonLines(readFileSync(join(workspaceRoot, `test/fixtures/records-1/${topic}.jsonl`), 'utf8'));

const send = (topic: string, records: TextRecord[]) =>
  withKafka({ brokers: brokers.split(',') }, async (client) =>
    (await client.producer()).send({ topic, messages: records.map((record) => ({ ...record, partition: 0 })) }),
  );

const read = async (topic: string): Promise<TextRecord[]> =>
  (await readTopic(brokers, topic)).map((record) => ({ ...record, value: record.value && record.value.toString() }));

/** Revisions follow the clock, and labels and scores the models. A later version may add fields. */
function lasting({ key, headers, value }: TextRecord) {
  const blur = (name: string, part: unknown) => {
    if (name === 'scores') {
      return Object.fromEntries(Object.entries(part as object).map(([label, score]) => [label, typeof score]));
    }
    const varies = name === 'revision' || name === 'labels' || (name === 'label' && !value?.startsWith('{"metric"'));
    return varies ? (part as object).constructor.name : part;
  };
  return {
    key,
    headers: { ...headers, revision: /^\d+$/.test(headers.revision) },
    value: value && JSON.parse(value, blur),
  };
}

describeWithServices("the first release's Kafka records", () => {
  let site: Deployment;
  useDeployment((deployment) => (site = deployment));

  it('are still read, and give the same keys, headers and values', async () => {
    const annotations = uniqueName('annotations');
    await site.start('--annotations-topic', annotations).ready();
    const expectLast = (topic: string, released: TextRecord[]) =>
      eventually(async () => {
        const last = new Map((await read(topic)).map((record) => [record.key, lasting(record)]));
        expect(released.map(({ key }) => last.get(key))).toMatchObject(released.map(lasting));
      });
    // The last one is a deletion, and only what has been published gets a tombstone.
    const messages = fixture('messages');
    await send(site.topics.messages, messages.slice(0, -1));
    await site.expectPublished();
    await send(site.topics.messages, messages.slice(-1));

    await expectLast(site.topics.metrics, fixture('metrics'));
    await expectLast(annotations, fixture('annotations'));
    const [letter] = fixture('dead-letters');
    const headers = { ...letter.headers, topic: site.topics.messages, cause: expect.stringContaining('createdAt') };
    expect(await read(site.topics.deadLetters)).toMatchObject([{ ...letter, headers }]);
  });

  it('are replayed from the dead letters as they came', async () => {
    await createTopic(brokers, site.topics.deadLetters, 1);
    await send(site.topics.deadLetters, fixture('dead-letters'));
    expect(parseJsonLines((await site.run(['replay'])).stdout)).toMatchObject([{ partition: 0, offset: 3 }]);
    expect(await read(site.topics.messages)).toEqual([fixture('messages')[3]]);
  });
});
