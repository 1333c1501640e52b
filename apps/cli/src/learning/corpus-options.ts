import { bodyFormats, type BodyFormat } from '@threadsense/messages';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { addOptions, encodingOption } from '../common-options.js';
import { list } from '../option-parsers.js';

/** A label as a file has it, and what it is to be called. */
export interface Renaming {
  readonly from: string;
  readonly to: string;
}

/** How the rows of a file are read. */
export interface RowOptions {
  readonly textField?: string;
  readonly labelField?: string;
  readonly renameLabel?: readonly Renaming[];
  /** Which part to take of labels that are an object with one for each classifier. */
  readonly labelPart?: string;
  /** Fields that are numeric features, beside those under `features`. */
  readonly features?: readonly string[];
  readonly bodyFormat?: BodyFormat;
  readonly encoding?: string;
}

/** How the rows of a file become examples. */
export interface CorpusOptions extends RowOptions {
  readonly prepare?: 'tokens' | 'document';
  readonly messageFeatures?: boolean;
}

const heading = 'Corpus options:';

/** Declares the options of every command that reads texts for a model. */
export function addRowOptions(command: Command): Command {
  return addOptions(command, heading, [
    new Option('--text-field <name>', 'the field or column of the text (default: text, body or the like)'),
    new Option('--label-field <name>', 'the field or column of the label, or a path such as labels.sentiment'),
    new Option('--body-format <format>', 'of messages that name none (default: markdown)').choices(bodyFormats),
    encodingOption(),
  ]);
}

/** Declares the options of every command that reads their labels too. */
export function addLabelledRowOptions(command: Command): Command {
  return addOptions(addRowOptions(command), heading, [
    new Option(
      '--rename-label <old=new>',
      'read one label as another, as in Happy=positive; may be repeated',
    ).argParser(addRenaming),
  ]);
}

/** Declares the options of every command that learns from a corpus. */
export function addCorpusOptions(command: Command): Command {
  return addOptions(addLabelledRowOptions(command), heading, [
    new Option('--features <names>', 'fields or columns that are numeric features').argParser(list),
    new Option(
      '--prepare <how>',
      'tokens reads the whole text; document only its prose, without quotations and code (default: document for a "body")',
    ).choices(['tokens', 'document']),
    new Option(
      '--message-features',
      'add surface counts, length, place and channel as numeric features; implies document',
    ),
  ]);
}

/** A label in a file may hold commas, so one ends a pair only after its equals sign. */
function addRenaming(text: string, previous: readonly Renaming[] = []): Renaming[] {
  if (!/^([^=]+=[^=,]+(,|$))*$/.test(text)) {
    throw new InvalidArgumentError('Expected OLD=NEW, as in Happy=positive.');
  }
  const pairs = [...text.matchAll(/([^=]+)=([^=,]+),?/g)];
  return [...previous, ...pairs.map(([, from, to]) => ({ from: from.trim(), to: to.trim() }))];
}
