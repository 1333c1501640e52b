import type { MessageRecord } from '@threadsense/messages';
import type { Importer, Refusal } from '@threadsense/provider-api';
import type { CompositionOptions } from '../pipeline/pipeline-options.js';
import type { KafkaOptions } from '../service/kafka-options.js';
import { formatCount, formatJsonLines, print, warn } from '../terminal/output.js';
import { Progress } from '../terminal/progress.js';
import { reportRefusals } from '../terminal/refusals.js';
import type { InputOptions } from './input-options.js';
import { readInputs } from './read-inputs.js';

export type ImportCommandOptions = InputOptions & KafkaOptions & Pick<CompositionOptions, 'plugin'>;

/** Writes records, and gives those that it had to refuse. */
type Write = (records: readonly MessageRecord[]) => Promise<readonly Refusal[]>;

export async function runImport(inputs: string[], options: ImportCommandOptions): Promise<void> {
  const importers = await loadImporters(options.plugin);
  async function copy(write: Write): Promise<number> {
    const progress = new Progress();
    let count = 0;
    for await (const { records, refusals } of readInputs(inputs, options, { importers })) {
      reportRefusals(refusals);
      const unwritten = await write(records);
      reportRefusals(unwritten);
      count += records.length - unwritten.length;
      progress.update(formatCount(count, 'message'));
    }
    progress.finish();
    return count;
  }

  if (!options.brokers?.length) {
    await copy(printLines);
    return;
  }
  const { withMessageProducer } = await import('@threadsense/kafka');
  const { kafkaConnection } = await import('../service/kafka-connection.js');
  const count = await withMessageProducer(kafkaConnection(options), options.messagesTopic, copy);
  warn(`Sent ${formatCount(count, 'message')} to ${options.messagesTopic}.`);
}

async function printLines(records: readonly MessageRecord[]): Promise<[]> {
  await print(formatJsonLines(records));
  return [];
}

/** Loading a composition costs more than a small import, so it is done only for plugins. */
async function loadImporters(plugin: readonly string[] = []): Promise<Importer[] | undefined> {
  if (plugin.length === 0) {
    return undefined;
  }
  const { loadComposition } = await import('../pipeline/load-composition.js');
  return (await loadComposition({ plugin })).importers;
}
