import type { DataSourceOptions } from 'typeorm';

/** How the `pg` driver reaches a database, and what to let go of afterwards. */
export interface Connection {
  readonly options: Omit<Extract<DataSourceOptions, { type: 'postgres' }>, 'type'>;
  readonly release?: () => Promise<void>;
}
