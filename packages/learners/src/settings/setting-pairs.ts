import { UserError } from '@threadsense/messages';
import type { Settings } from './rules.js';

/**
 * Reads `NAME=VALUE` pairs. A value is a number, `true`, `false` or a word; a list such as `a,b`, `3-5` or nothing at
 * all; or pairs of its own, such as `toxic=3,civil=1`.
 */
export function parseSettings(pairs: readonly string[]): Settings {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, name, value] = /^([^=]+)=(.*)$/.exec(pair) ?? [];
      if (name === undefined) {
        throw new UserError(`Expected a setting as NAME=VALUE, not "${pair}".`);
      }
      return [name.trim(), parseValue(value.trim())];
    }),
  );
}

function parseValue(text: string): unknown {
  const items = text.split(/^\d+-\d+$/.test(text) ? '-' : ',').filter((item) => item.trim() !== '');
  if (text.includes('=')) {
    return parseSettings(items);
  }
  const values = items.map((item) => parseWord(item.trim()));
  return values.length === 1 ? values[0] : values;
}

function parseWord(word: string): boolean | number | string {
  if (word === 'true' || word === 'false') {
    return word === 'true';
  }
  return Number.isNaN(Number(word)) ? word : Number(word);
}

/** The pairs that `parseSettings` reads back. */
export function formatSettings(settings: Settings): string[] {
  return Object.entries(settings).map(([name, value]) => {
    const isMap = typeof value === 'object' && !Array.isArray(value);
    return `${name}=${isMap ? formatSettings(value as Settings) : value}`;
  });
}
