// These paths hold in the package and in the bundled program alike, as long as this file is at the top of `src`.

/** A PostgreSQL 19 data folder, made at build time: unpacking it takes a third of the time of `initdb`. */
export const emptyDatabase = new URL('../generated/bare-postgres-19.tar.gz', import.meta.url);

export const pgliteWorker = new URL('pglite.worker.js', import.meta.url);
