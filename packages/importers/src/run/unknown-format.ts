import { UserError } from '@threadsense/messages';
import { exportAdvice, mayBeFromCli } from '../formats/github/github-cli-fields.js';
import { rootOf } from '../xml/xml-records.js';

/** The file is no export that an importer knows. The message says what was seen. */
export class UnknownFormat extends UserError {}

const signatures: readonly (readonly [RegExp, string])[] = [
  [/^PK.{2}.*\[Content_Types\]\.xml/s, 'an Office document; save the sheet as CSV'],
  [/^PK[\p{Cc}]{2}/u, 'a zip archive; unpack it first'],
  [/^(7z.{3}\p{Cc}|BZh\d1AY|.7zXZ|\(.\/.\p{Cc})/u, 'a 7z, bzip2, xz or zstd archive; unpack it first'],
  [/^.{257}ustar/s, 'a tar archive; unpack it first'],
  [/^(\0[^\0]|[^\0]\0){8}/, 'UTF-16 text without a byte order mark; add --encoding utf-16le or utf-16be'],
  [/\0/, 'binary data'],
  [/^\s*<(!doctype html|html)/i, 'an HTML page'],
];

/** Says what a file looks like, without quoting what anyone wrote in it. */
export function describeContent(head: string): string {
  const known = signatures.find(([pattern]) => pattern.test(head));
  const root = rootOf(head);
  return known?.[1] ?? (root ? `XML with the root <${root}>` : 'text that has no known header');
}

/** Says what a JSON value looks like, without quoting its values. */
export function describeJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) {
    return `a JSON ${value === null ? 'null' : typeof value}, not an object`;
  }
  const keys = Object.keys(value).map((key) => key.slice(0, 40));
  const shown = `${keys.slice(0, 8).join(', ')}${keys.length > 8 ? ', …' : ''}`;
  const advice = mayBeFromCli(keys) ? ` (if it comes from gh, ${exportAdvice})` : '';
  return keys.length > 0 ? `a JSON object with the keys ${shown}${advice}` : 'an empty JSON object';
}
