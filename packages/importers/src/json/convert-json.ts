import type { ImportEntry, JsonImporter } from '@threadsense/provider-api';
import { messageLinesImporter, resemblesMessage } from '../formats/message-lines.js';
import type { ImportRun } from '../run/import-run.js';
import { causeOf } from '../run/or-refusal.js';
import { describeJson } from '../run/unknown-format.js';
import { envelopeKeys } from './split-json.js';

const listKeys = [...envelopeKeys, 'comments'];
/** How many lists and envelopes may stand around a record. */
const depthLimit = 20;

/** Hands each JSON object to the importer that recognises it. */
export class JsonConverter {
  private readonly importers: readonly JsonImporter[];

  constructor(private readonly run: ImportRun) {
    this.importers = run.importers.filter((importer) => 'convert' in importer);
  }

  /** Adds the value's entries, or gives false if it is of no known kind. */
  convert(value: unknown, place: string, entries: ImportEntry[], depth = 0): boolean {
    if (typeof value !== 'object' || value === null || depth > depthLimit) {
      return false;
    }
    if (!Array.isArray(value) && this.convertObject(value, place, entries)) {
      return true;
    }
    const items: unknown = Array.isArray(value)
      ? value
      : Object.entries(value).find(([key, list]) => listKeys.includes(key) && Array.isArray(list))?.[1];
    return Array.isArray(items) && this.convertItems(items, place, entries, depth);
  }

  private convertObject(value: object, place: string, entries: ImportEntry[]): boolean {
    try {
      const importer =
        this.importers.find((candidate) => candidate.recognises(value)) ??
        (resemblesMessage(value, this.run.options.textOnly) ? messageLinesImporter : undefined);
      for (const draft of importer?.convert(value, this.run) ?? []) {
        const isPart = importer !== messageLinesImporter && typeof draft.id === 'string';
        entries.push({ place: isPart ? `${place} (${draft.id.slice(0, 200)})` : place, draft });
      }
      return importer !== undefined;
    } catch (error) {
      entries.push({ place, cause: causeOf(error) });
      return true;
    }
  }

  private convertItems(items: readonly unknown[], place: string, entries: ImportEntry[], depth: number): boolean {
    const start = entries.length;
    let known = items.length === 0;
    for (const [index, item] of items.entries()) {
      const itemPlace = `${place}, item ${index + 1}`;
      if (this.convert(item, itemPlace, entries, depth + 1)) {
        known = true;
      } else {
        entries.push({ place: itemPlace, cause: unknownRecord(item) });
      }
    }
    if (!known) {
      entries.length = start;
    }
    return known;
  }
}

export function unknownRecord(value: unknown): string {
  return `not a message or a record of a known export: found ${describeJson(value)}`;
}
