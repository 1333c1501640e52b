import { Database } from './database.js';
import type { Sql } from './sql.js';

/**
 * Each statement must see what was committed before it, whatever the server's default. Statements here touch a batch of
 * keys, where hashing a whole table or compiling a plan never pays. A paused process must not keep its locks for ever.
 */
const begin = `begin isolation level read committed;
  set local enable_hashjoin = off; set local enable_mergejoin = off; set local jit = off;
  set local idle_in_transaction_session_timeout = '60s'`;

/** The tables inside one transaction. Statements are sent at once and run in that order, awaited or not. */
export class Transaction extends Database {
  private readonly unawaited: Promise<unknown>[] = [];

  /** Runs `work` on one connection, and commits only if every statement succeeded. */
  static async run<Result>(connection: Sql, work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    let [isOpen, failure]: [boolean, Error | undefined] = [true, undefined];
    const transaction = new Transaction(async <Row>(statement: string, parameters?: readonly unknown[]) => {
      // A straggler would run outside the transaction, or in the next borrower's.
      if (!isOpen) {
        throw new Error('the transaction has ended');
      }
      // Statements after a failed one only complain of it.
      return connection.query<Row>(statement, parameters).catch((error: Error) => Promise.reject((failure ??= error)));
    });
    try {
      await connection.query(begin);
      const result = await work(transaction);
      await Promise.all(transaction.unawaited);
      isOpen = false;
      await connection.query('commit');
      // After a failure that the work ignored, a commit only rolls back.
      if (failure) {
        throw failure;
      }
      return result;
    } catch (error) {
      isOpen = false;
      // After a lost connection there is nothing to roll back, and the first error is the one that explains.
      await connection.query('rollback').catch(() => undefined);
      throw error;
    }
  }

  /** Lets the database do this while the caller computes. The commit waits for it, and fails with it. */
  meanwhile<Result>(work: Promise<Result>): Promise<Result> {
    // Only the outcome is kept: a step's results together would outgrow memory.
    const outcome = work.then(() => undefined);
    outcome.catch(() => undefined);
    this.unawaited.push(outcome);
    return work;
  }
}
