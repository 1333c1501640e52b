import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { UserError } from '@threadsense/messages';

/** The objects of a JSON Lines file, which may be gzipped. */
export function readJsonLines<Line = Record<string, unknown>>(path: string): Line[] {
  if (!existsSync(path)) {
    throw new UserError(`${path} does not exist. Name the folder that holds corpora/ and streams/ with --data.`);
  }
  const bytes = readFileSync(path);
  const lines = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n');
  return lines.flatMap((line, index) => {
    try {
      return line.trim() ? [JSON.parse(line) as Line] : [];
    } catch {
      throw new UserError(`${path}:${index + 1}: not valid JSON`);
    }
  });
}
