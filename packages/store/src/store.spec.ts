import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { batch } from './batch.js';
import { asDay, asTime } from './sql.js';
import { Store } from './store.js';

const scratch = () => mkdtempSync(join(tmpdir(), 'threadsense-'));

describe('an embedded store', () => {
  const folder = scratch();
  let store: Store;
  beforeAll(async () => (store = await Store.open(folder)));
  afterAll(() => store.close());

  it('keeps any text as data', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.string({ unit: 'grapheme', minLength: 50, maxLength: 80 }),
      fc.constantFrom('NULL', '{"a",b}', "'; drop table x; --", '\\', null),
    );
    const property = fc.asyncProperty(fc.array(text), async (texts) => {
      const { select, parameters } = batch(texts, { cell: ['text', (cell) => cell] });
      expect(await store.query(select, parameters)).toEqual(texts.map((cell) => ({ cell })));
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('keeps any number, day and time exactly', async () => {
    const row = fc.record({
      whole: fc.option(fc.integer()),
      real: fc.double({ noNaN: true }),
      truth: fc.option(fc.boolean()),
      day: fc.integer({ min: -26_000, max: 377_000 }),
      time: fc.option(fc.integer({ min: Date.UTC(1899, 0, 1), max: Date.UTC(3001, 0, 1) })),
    });
    const property = fc.asyncProperty(fc.array(row), async (rows) => {
      const { select, parameters } = batch(rows, {
        whole: ['integer', ({ whole }) => whole],
        real: ['float8', ({ real }) => real],
        truth: ['boolean', ({ truth }) => truth],
        day: ['day', ({ day }) => day],
        time: ['time', ({ time }) => time],
      });
      const selection = `whole, real, truth, ${asDay('day')} as day, ${asTime('time')} as time`;
      expect(await store.query(`select ${selection} from (${select}) as given`, parameters)).toEqual(rows);
    });
    await fc.assert(property, { seed: 2, numRuns: 50 });
  });

  it('commits nothing, and names the first cause, when a statement that nobody waited for fails', async () => {
    const failing = store.transaction(async (transaction) => {
      await transaction.cursors.set('early', '1');
      void transaction.meanwhile(transaction.query('select 1 / $1::integer', [0]));
      void transaction.meanwhile(transaction.cursors.set('late', '1'));
    });
    await expect(failing).rejects.toThrow('division by zero');
    expect([await store.cursors.get('early'), await store.cursors.get('late')]).toEqual([undefined, undefined]);
  });

  it('runs no statement of a transaction that has been rolled back', async () => {
    let straggler: Promise<void> | undefined;
    const failing = store.transaction(async (transaction) => {
      straggler = transaction.meanwhile(transaction.query('select').then(() => transaction.cursors.set('stray', '1')));
      throw new Error('roll back');
    });
    await expect(failing).rejects.toThrow('roll back');
    await expect(straggler).rejects.toThrow('has ended');
    expect(await store.cursors.get('stray')).toBeUndefined();
  });

  it('keeps overlapping transactions apart', async () => {
    const failing = store.transaction(async (transaction) => {
      await transaction.cursors.set('undone', '1');
      throw new Error('roll back');
    });
    await Promise.allSettled([failing, store.transaction((transaction) => transaction.cursors.set('done', '1'))]);
    expect([await store.cursors.get('undone'), await store.cursors.get('done')]).toEqual([undefined, '1']);
  });

  it('is closed to a second opener, and open again after its holder has died', async () => {
    await expect(Store.open(folder)).rejects.toThrow('is in use');
    await store.close();
    const claimBy = (pid: number) => join(folder, `lock-${pid}@${encodeURIComponent(hostname())}`);
    writeFileSync(claimBy(spawnSync(process.execPath, ['--version']).pid), '');
    store = await Store.open(folder);
    expect(readdirSync(folder).filter((name) => name.startsWith('lock-'))).toHaveLength(1);
    expect(await store.cursors.get('done')).toBe('1');
  });

  it('is made again if its making was cut short', async () => {
    const other = scratch();
    mkdirSync(join(other, 'postgres'));
    ['postgres/PG_VERSION', 'unfinished'].forEach((name) => writeFileSync(join(other, name), '19'));
    await (await Store.open(other)).close();
    expect(readdirSync(other)).toEqual(['postgres']);
  });

  // A folder opens only in the major version that made it, so another PGlite needs a migration of folders first.
  it('has the major version of the released folders', async () => {
    expect(await store.query('show server_version')).toEqual([{ server_version: expect.stringMatching(/^19/) }]);
  });

  it('refuses a database from a newer version', async () => {
    const other = scratch();
    const newer = await Store.open(other);
    await newer.query(`insert into threadsense.migrations (timestamp, name) values (4000000000000, 'FromTheFuture')`);
    await newer.close();
    await expect(Store.open(other)).rejects.toThrow('made by a newer Threadsense');
  });
});

describe('opening a store', () => {
  it("makes no database for a reader, nor among a user's files", async () => {
    const folder = scratch();
    await expect(Store.open(folder, { create: false })).rejects.toThrow('there is no database');
    writeFileSync(join(folder, 'notes.txt'), '');
    await expect(Store.open(folder)).rejects.toThrow('holds other files');
    expect(readdirSync(folder)).toEqual(['notes.txt']);
  });

  it('does not take a mistyped URL for a folder, or repeat its password', async () => {
    const error = await Store.open('postgress://user:hunter2@localhost/db').catch((cause) => cause.message);
    expect(error).toBe('the database must be a folder or a URL that starts with postgres://');
  });
});
