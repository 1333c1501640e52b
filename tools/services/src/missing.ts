import { findProgram, postgresProgram } from './programs.js';

/** What is not installed, with the way to get it. */
export const missing = {
  forKafka: (): string[] => [
    ...(findProgram('java') ? [] : ['Java 17 or later (apt install default-jre-headless, or brew install openjdk)']),
    ...(findProgram('mvn') ? [] : ['Maven (apt install maven, or brew install maven)']),
  ],
  forPostgres: (): string[] =>
    postgresProgram('initdb') ? [] : ['PostgreSQL (apt install postgresql, or brew install postgresql)'],
  clients: (): string[] => [
    ...(findProgram('kcat') ? [] : ['kcat (apt install kcat, or brew install kcat)']),
    ...(findProgram('openssl') ? [] : ['OpenSSL (apt install openssl, or brew install openssl)']),
  ],
};
