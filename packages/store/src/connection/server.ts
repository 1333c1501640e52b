import type { Connection } from './connection.js';

/** The driver verifies the certificate in these modes too, but prints a warning that a later version will not. */
const laxTlsMode = /(?<=[?&]sslmode=)(allow|prefer|require|verify-ca)(?=&|$)/g;

/** Connects to a PostgreSQL server by URL. */
export function connectServer(url: string): Connection {
  return {
    options: {
      url: url.replace(laxTlsMode, 'verify-full'),
      applicationName: 'threadsense',
      connectTimeoutMS: 10_000,
      extra: { keepAlive: true, keepAliveInitialDelayMillis: 10_000 },
    },
  };
}
