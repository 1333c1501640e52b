import type { Alongside, WriteMessages } from '@threadsense/engine';
import { readRecord } from '@threadsense/importers';
import {
  checkFormat,
  type BookmarkMove,
  type DeadLetter,
  type IncomingRecord,
  type WriteBatch,
} from '@threadsense/kafka';
import { describeError, type MessageRecord } from '@threadsense/messages';
import { moveOffsets } from '@threadsense/store';
import type { Context, KafkaSettings } from './context.js';

interface ReadRecord {
  readonly record: IncomingRecord;
  readonly messages: MessageRecord[];
}

/** Rolls a transaction back. */
class RollBack extends Error {}

/** How many messages changed; undefined if `alongside` rolled back. */
async function write(prepared: Promise<WriteMessages>, alongside: Alongside): Promise<number | undefined> {
  return (await prepared)(alongside).catch((error) => (error instanceof RollBack ? undefined : Promise.reject(error)));
}

/** PostgreSQL's classes for a value that it cannot hold (22) or that is over one of its limits (54). */
function isAboutData(error: unknown): boolean {
  return /^(22|54)[0-9A-Z]{3}$/.test(String((error as { code?: unknown }).code));
}

/** Stores a batch of records together with its offsets. Dead letters are sent first, so a crash can only repeat them. */
export class MessageSink {
  constructor(
    private readonly context: Context,
    private readonly settings: KafkaSettings,
    private readonly send: (letters: DeadLetter[]) => Promise<void>,
  ) {}

  /** Reads and annotates the records now. */
  prepare(records: IncomingRecord[]): WriteBatch {
    const { telemetry } = this.context;
    const { readable, letters } = this.read(records);
    const prepared = this.annotate(readable);
    // It is awaited later, if at all; until then its failure must not count as unhandled.
    prepared.catch(() => undefined);
    return async (moves) => {
      const endTimer = telemetry.durations.startTimer({ step: 'ingest' });
      await this.refuse(letters);
      const stored = await this.store(readable, prepared, moves);
      if (stored !== undefined) {
        telemetry.records.inc(records.length);
        telemetry.messages.inc(stored);
        endTimer();
      }
      return stored !== undefined;
    };
  }

  /** How many messages changed; undefined if the offsets had moved, and nothing was stored. */
  private async store(
    batch: ReadRecord[],
    prepared: Promise<WriteMessages>,
    moves: BookmarkMove[],
  ): Promise<number | undefined> {
    const alongside: Alongside = async (transaction) => {
      if (!(await moveOffsets(transaction, this.settings.messagesTopic, moves))) {
        throw new RollBack();
      }
    };
    return write(prepared, alongside).catch(async (error: unknown) => {
      // A failure that no record causes must not be laid on the records.
      if (!isAboutData(error) || (await this.tryOut([]))) {
        throw error;
      }
      const unstorable = await this.findUnstorable(batch);
      await this.refuse(unstorable);
      const refused = new Set(unstorable.map(({ record }) => record));
      return write(this.annotate(batch.filter(({ record }) => !refused.has(record))), alongside);
    });
  }

  private read(records: IncomingRecord[]): { readable: ReadRecord[]; letters: DeadLetter[] } {
    const { importers } = this.settings;
    const [readable, letters]: [ReadRecord[], DeadLetter[]] = [[], []];
    for (const record of records) {
      try {
        checkFormat(record);
        readable.push({ record, messages: record.value ? readRecord(record.value, { importers }) : [] });
      } catch (error) {
        // Reading depends on nothing but the bytes, so whatever it throws is about them.
        letters.push({ record, cause: describeError(error) });
      }
    }
    return { readable, letters };
  }

  private annotate(batch: ReadRecord[]): Promise<WriteMessages> {
    return this.context.engine.prepare(batch.flatMap(({ messages }) => messages));
  }

  /** Why the database refuses these records, if it does. Nothing is kept. */
  private tryOut(batch: ReadRecord[]): Promise<string | undefined> {
    return write(this.annotate(batch), () => Promise.reject(new RollBack())).then(
      () => undefined,
      (error: unknown) => (isAboutData(error) ? describeError(error) : Promise.reject(error)),
    );
  }

  /** Halves the batch until each record that fails stands alone. */
  private async findUnstorable(batch: ReadRecord[]): Promise<DeadLetter[]> {
    const cause = await this.tryOut(batch);
    if (cause === undefined || batch.length <= 1) {
      return cause === undefined
        ? []
        : batch.map(({ record }) => ({ record, cause: `the database refused it: ${cause}` }));
    }
    const half = Math.ceil(batch.length / 2);
    return [...(await this.findUnstorable(batch.slice(0, half))), ...(await this.findUnstorable(batch.slice(half)))];
  }

  private async refuse(letters: DeadLetter[]): Promise<void> {
    if (letters.length > 0) {
      await this.send(letters);
      this.context.telemetry.deadLetters.inc(letters.length);
      // The cause is left to the letter: a plugin's importer or the database may quote the text in it.
      const { topic, partition, offset } = letters[0].record;
      const fields = { count: letters.length, first: { topic, partition, offset } };
      this.context.log.warn(fields, 'Dead-lettered records; "threadsense replay --dry-run" gives the causes');
    }
  }
}
