import { Engine, forgetAuthor, type EngineOptions } from '@threadsense/engine';
import type { MessageRecord } from '@threadsense/messages';
import { Store } from '@threadsense/store';
import { emptyStore, message, totalOf, toyComposition } from './toy-pipeline.js';

let store: Store;
beforeAll(async () => (store = await Store.open('memory://')));
beforeEach(() => emptyStore(store));
afterAll(() => store.close());

async function analyse(records: MessageRecord[], policy?: EngineOptions['policy']) {
  const engine = await Engine.start(store, await toyComposition(), { policy });
  await engine.ingest(records);
  await engine.settle();
  return Object.fromEntries((await store.authors.bots()).map(({ author, reason }) => [author, reason]));
}

describe('the bot policy', () => {
  const by = (author: string, more = {}) => message(`${author} ${JSON.stringify(more)}`, 'a', author, more);

  it('goes by the lists, then authorType, then the name, then the detector', async () => {
    const records = [
      by('ci-runner', { authorType: 'human' }),
      by('ci-lead'),
      by('mixed', { authorType: 'human' }),
      by('mixed', { authorType: 'bot' }),
      by('typed[bot]', { authorType: 'human' }),
      by('helper[bot]'),
      by('listed[bot]'),
      by('Copilot'),
      by('copilot-fan'),
      by('beeper', { body: 'beep' }),
      by('ghost', { authorType: 'bot', body: 'beep' }),
    ];
    expect(await analyse(records, { bots: ['ci-*', 'ghost'], people: ['ci-lead', 'listed[bot]'] })).toEqual({
      'ci-runner': "on the operator's list of bots",
      mixed: 'authorType is bot',
      'helper[bot]': 'the name ends in [bot]',
      Copilot: "the name of one of GitHub's own bots",
      beeper: 'bot detector: 1 of 1',
    });
  });

  it('corrects the metrics when the lists change, and keeps the lists until they are given again', async () => {
    const late = message('c', 'a', 'bo', { createdAt: '2024-03-01T15:00:00Z' });
    await analyse([message('a', 'a', 'ann'), message('b', 'a', 'greeter'), late]);
    expect(await totalOf(store, 'response.first_human.median')).toBe(3600);
    await analyse([], { bots: ['greeter'] });
    await analyse([], { responseTargetHours: 4 });
    expect(await totalOf(store, 'response.first_human.median')).toBe(5 * 3600);
    expect(await totalOf(store, 'response.within_target.share')).toBe(0);
    await analyse([], { bots: [] });
    expect(await totalOf(store, 'response.within_target.share')).toBe(1);
  });
});

describe('forgetting an author', () => {
  const records = [message('a', 'a', 'ann'), message('b', 'a', 'secret-name', { body: 'secret words' })];

  it('leaves no trace in any table, and a replay brings nothing back', async () => {
    await analyse(records);
    expect(await store.transaction((transaction) => forgetAuthor(transaction, 'secret-name'))).toBe(1);
    await analyse([...records, message('unseen', 'a', 'secret-name')]);
    expect([await totalOf(store, 'messages.count'), await totalOf(store, 'threads.unanswered')]).toEqual([1, 1]);
    const tables = await store.query<{ name: string }>(
      `select tablename as name from pg_tables where schemaname = 'threadsense'`,
    );
    for (const { name } of tables) {
      expect(await store.query(`select * from threadsense.${name} as row where row::text like '%secret%'`)).toEqual([]);
    }
  });

  it('can be limited to one project', async () => {
    await analyse([...records, ...records.map((record) => ({ ...record, project: 'other' }))]);
    await store.transaction((transaction) => forgetAuthor(transaction, 'secret-name', 'other'));
    await analyse([message('new', 'a', 'secret-name')]);
    expect(await totalOf(store, 'messages.count')).toBe(3);
  });
});
