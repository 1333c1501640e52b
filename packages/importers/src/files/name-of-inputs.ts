import { basename, dirname, resolve, sep } from 'node:path';

/** A name for the inputs as a whole: that of the one file or folder, or of the folder that holds them all. */
export function nameOfInputs(inputs: readonly string[]): string | undefined {
  const paths = inputs.filter((input) => input !== '-').map((input) => resolve(input));
  let common = paths.at(0);
  while (
    common &&
    common !== dirname(common) &&
    !paths.every((path) => `${path}${sep}`.startsWith(`${common}${sep}`))
  ) {
    common = dirname(common);
  }
  return (
    basename(common ?? '')
      .replace(/\.gz$/i, '')
      .replace(/\.(csv|tsv|txt|jsonl?|ndjson|xml)$/i, '') || undefined
  );
}
