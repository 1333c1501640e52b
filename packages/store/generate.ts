import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { emptyDatabase } from './src/files.js';

if (!existsSync(emptyDatabase)) {
  const database = await PGlite.create();
  // They are two thirds of the files to unpack, and serve only to make further databases.
  for (const template of ['template0', 'template1']) {
    await database.exec(`alter database ${template} is_template false`);
    await database.exec(`drop database ${template}`);
  }
  await database.exec('checkpoint');
  const archive = await database.dumpDataDir('gzip');
  await database.close();
  const partial = new URL('partial', emptyDatabase);
  mkdirSync(new URL('.', emptyDatabase), { recursive: true });
  writeFileSync(partial, new Uint8Array(await archive.arrayBuffer()));
  renameSync(partial, emptyDatabase);
}
