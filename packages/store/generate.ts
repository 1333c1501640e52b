import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { emptyDatabase } from './src/files.js';

if (!existsSync(emptyDatabase)) {
  const database = await PGlite.create();
  const archive = await database.dumpDataDir('gzip');
  await database.close();
  const partial = new URL('partial', emptyDatabase);
  mkdirSync(new URL('.', emptyDatabase), { recursive: true });
  writeFileSync(partial, new Uint8Array(await archive.arrayBuffer()));
  renameSync(partial, emptyDatabase);
}
