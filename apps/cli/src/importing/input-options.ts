import { channels } from '@threadsense/messages';
import type { ReadOptions } from '@threadsense/importers';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { addOptions, encodingOption } from '../common-options.js';

/** The values of the options that `addInputOptions` declares. */
export interface InputOptions extends Pick<
  ReadOptions,
  'project' | 'encoding' | 'dateOrder' | 'timeZone' | 'defaultChannel' | 'githubToken' | 'githubUrl'
> {
  readonly column?: Readonly<Record<string, string>>;
}

/** Declares the options of every command that reads messages. */
export function addInputOptions(command: Command): Command {
  return addOptions(command, 'Input options:', [
    new Option('--project <name>', 'put every message in this project (default: what the input names)'),
    encodingOption(),
    new Option('--column <field=name>', 'CSV: the column of a field, as in body=Remarks; may be repeated').argParser(
      addColumn,
    ),
    new Option('--date-order <order>', 'CSV: how to read 01/02/2024').choices(['dmy', 'mdy', 'ymd']),
    new Option('--time-zone <zone>', 'CSV: the zone of times without an offset, such as Europe/Paris (default: UTC)'),
    new Option('--default-channel <channel>', 'CSV: the channel of rows that name none (default: issue)').choices(
      channels,
    ),
    new Option('--github-token <token>', 'for github:OWNER/REPO; better set as GITHUB_TOKEN'),
    new Option('--github-url <url>', 'for github:OWNER/REPO: the REST API of your own GitHub server'),
  ]);
}

function addColumn(text: string, previous: Record<string, string> = {}): Record<string, string> {
  // A variable holds all pairs at once; a comma in a column's name is left alone.
  const pairs = text.split(/,(?=\s*\w+=)/).map((pair) => {
    const match = /^\s*(\w+)=(.*)$/.exec(pair);
    if (!match) {
      throw new InvalidArgumentError('Expected FIELD=NAME, as in body=Remarks.');
    }
    return [match[1], match[2]];
  });
  return { ...previous, ...(Object.fromEntries(pairs) as Record<string, string>) };
}
