import { Engine, MetricReader } from '@threadsense/engine';
import { Store } from '@threadsense/store';
import { allValues, emptyStore, message, totalOf, toyComposition } from './toy-pipeline.js';

let store: Store;
beforeAll(async () => (store = await Store.open('memory://')));
beforeEach(() => emptyStore(store));
afterAll(() => store.close());

const thread = (id: string, length: number, more = {}) =>
  Array.from({ length }, (_, at) => message(at === 0 ? id : `${id}/${at}`, id, `user-${at % 7}`, more));
const deletion = (id: string) => ({ project: 'p', id, deleted: true as const });

it('observes each thread whole where threads and pages end apart, and forgets those that are gone', async () => {
  const engine = await Engine.start(store, await toyComposition({}, ['threads', 'messages']));
  await engine.ingest(['a', 'c', 'e'].flatMap((id) => thread(id, 1)));
  await engine.settle();
  for (const batch of [[deletion('a')], thread('b', 7990), [deletion('c')], thread('d', 20), [deletion('e')]]) {
    await engine.ingest(batch);
  }
  await engine.settle();
  const totals = ['messages.count', 'threads.opened', 'threads.length.mean', 'threads.without_opener'];
  expect(await Promise.all(totals.map((id) => totalOf(store, id)))).toEqual([8010, 2, 4005, undefined]);
});

it('keeps the newest versions when two large batches both took them for new', async () => {
  const engine = await Engine.start(store, await toyComposition({}, ['messages']));
  const edited = { updatedAt: '2024-04-01T00:00:00Z', authorType: 'bot' };
  const [first, second, third] = await Promise.all(
    [thread('a', 600), thread('a', 500, edited), thread('a', 700)].map((batch) => engine.prepare(batch)),
  );
  expect([await first(), await second(), await third()]).toEqual([600, 500, 100]);
  expect(await store.query('select count(author_type) from threadsense.messages')).toEqual([{ count: '500' }]);
});

it('leaves a thread out, and says so, for as long as it is over the limit', async () => {
  const engine = await Engine.start(store, await toyComposition(), { longestThread: 5 });
  const after = async (records: Parameters<Engine['ingest']>[0]) => {
    await engine.ingest(records);
    await engine.settle();
    return { values: await allValues(store), failures: await store.threads.failures() };
  };
  const atLimit = await after([...thread('long', 5), ...thread('short', 2)]);
  expect(await totalOf(store, 'messages.count')).toBe(7);

  const { failures } = await after(thread('long', 7));
  expect(failures).toMatchObject([{ source: '*', thread: 'long', cause: 'it has more than 5 messages' }]);
  expect(await totalOf(store, 'messages.count')).toBe(2);
  expect(await store.query(`select messages from threadsense.thread_summaries where thread = 'long'`)).toEqual([
    { messages: 7 },
  ]);
  expect(await after(['long/5', 'long/6'].map(deletion))).toEqual(atLimit);
});

it.each([400, 801])('reads each of %i days once, however pages fall', async (count) => {
  const engine = await Engine.start(store, await toyComposition({}, ['messages']));
  const times = Array.from({ length: count }, (_, day) => new Date(Date.UTC(2020, 0, 1 + day)).toISOString());
  await engine.ingest(times.map((createdAt) => message(createdAt, createdAt, 'ann', { createdAt })));
  await engine.settle();
  const readings = await new MetricReader(store, []).read({ project: 'p', period: 'day', metrics: ['messages.count'] });
  expect(readings.map(({ start }) => start)).toEqual(times.map((time) => time.slice(0, 10)));
});

it('stores only what is news when known messages follow batches of new ones', async () => {
  const engine = await Engine.start(store, await toyComposition({}, ['messages']));
  const edited = { updatedAt: '2024-04-01T00:00:00Z', authorType: 'bot' };
  const stored = [];
  for (const batch of [thread('a', 500), thread('b', 500, edited), thread('b', 600), thread('a', 500, edited)]) {
    stored.push(await engine.ingest(batch));
  }
  await engine.settle();
  expect([...stored, await totalOf(store, 'messages.bot')]).toEqual([500, 500, 100, 500, 1100]);
});
