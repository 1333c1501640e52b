export { startKafka, type LocalKafka, type SecureListener } from './local-kafka.js';
export { startPostgres, type LocalPostgres } from './local-postgres.js';
export { missing } from './missing.js';
export { freePort } from './ports.js';
export { postgresProgram, runProgram } from './programs.js';
