import type { Dimensions } from '@threadsense/messages';
import type { Observation } from '../metric.js';
import { remember } from './remember.js';

/**
 * Names a series of observations as `name?dimension=value#only`. It is stored with every thread and day, and unlike
 * JSON it needs no escaping there.
 */
export function seriesKey(name: string, dimensions: Dimensions = {}, only?: Observation['only']): string {
  let key = name;
  for (const dimension of Object.keys(dimensions).sort()) {
    key += `${key === name ? '?' : '&'}${dimension}=${encodeValue(dimensions[dimension])}`;
  }
  return only ? `${key}#${only}` : key;
}

function encodeValue(value: string): string {
  return /^[\w-]*$/.test(value) ? value : encodeURIComponent(value.toWellFormed().replaceAll('\0', '\uFFFD'));
}

/** The inverse of `seriesKey`, for a key without `#only`. */
export const parseSeriesKey = remember((key): { readonly name: string; readonly dimensions: Dimensions } => {
  const [name, query] = key.split('?');
  return { name, dimensions: Object.freeze(query ? Object.fromEntries(new URLSearchParams(query)) : {}) };
});
