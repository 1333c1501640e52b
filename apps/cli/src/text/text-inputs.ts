import { existsSync } from 'node:fs';
import { UserError, type BodyFormat, type Message } from '@threadsense/messages';
import type { Importer } from '@threadsense/provider-api';
import type { InputOptions } from '../importing/input-options.js';
import { Progress } from '../terminal/progress.js';
import { formatCount } from '../terminal/output.js';
import { reportRefusals } from '../terminal/refusals.js';

export interface TextInputOptions extends InputOptions {
  readonly text?: string;
  readonly textFormat: BodyFormat;
}

/** The messages of the inputs in order, or the one that `--text` gives, which stands as the opener of an issue. */
export async function* readTexts(
  inputs: string[],
  options: TextInputOptions,
  importers: readonly Importer[],
): AsyncGenerator<Message[]> {
  if ((options.text === undefined) === (inputs.length === 0)) {
    throw new UserError('give either files (or - for standard input) or --text');
  }
  if (options.text !== undefined) {
    const { text: body, textFormat: format, project = 'text' } = options;
    yield [{ project, id: '1', thread: '1', channel: 'issue', author: '', createdAt: '', body, format }];
    return;
  }
  const sentence = inputs.find((input) => /^[^/]* [^/]*$/.test(input) && !existsSync(input));
  if (sentence !== undefined) {
    throw new UserError(`${sentence}: no such file or folder. If it is the text itself, put --text before it`);
  }
  const { readInputs } = await import('../importing/read-inputs.js');
  const progress = new Progress();
  let count = 0;
  for await (const { records, refusals } of readInputs(inputs, options, { importers, textOnly: true })) {
    reportRefusals(refusals);
    yield records.filter((record): record is Message => !record.deleted);
    // Results that go to the terminal are progress enough.
    if (!process.stdout.isTTY) {
      progress.update(formatCount((count += records.length), 'message'));
    }
  }
  progress.finish();
}
