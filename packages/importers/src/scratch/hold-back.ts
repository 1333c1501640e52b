import type { Completer, ImportEntry } from '@threadsense/provider-api';
import { causeOf } from '../run/or-refusal.js';
import { ScratchFile } from './scratch-file.js';

/**
 * Passes entries on until one needs the rest of the input. That one and all after it, to keep their order,
 * wait until the input ends: in a temporary file, unless they are few.
 */
export async function* holdBack(
  stretches: AsyncIterable<readonly ImportEntry[]>,
): AsyncGenerator<readonly ImportEntry[]> {
  let spool: Spool | undefined;
  try {
    for await (const entries of stretches) {
      if (spool || entries.some((entry) => 'draft' in entry && entry.draft.completer)) {
        (spool ??= new Spool()).write(entries);
      } else {
        yield entries;
      }
    }
    yield* spool?.read() ?? [];
  } finally {
    spool?.close();
  }
}

const blockBytes = 256 * 1024;

class Spool {
  private readonly completers: (Completer | undefined)[] = [];
  private readonly numbers = new Map<Completer | undefined, number>();
  private readonly blockSizes: number[] = [];
  private block = '';
  private readonly file = new ScratchFile();

  write(entries: readonly ImportEntry[]): void {
    for (const entry of entries) {
      this.block += `${this.block && ','}${this.serialise(entry)}`;
    }
    if (this.block.length >= blockBytes) {
      const bytes = Buffer.from(this.block);
      this.file.append(bytes);
      this.blockSizes.push(bytes.length);
      this.block = '';
    }
  }

  *read(): Generator<ImportEntry[]> {
    let position = 0;
    for (const size of this.blockSizes) {
      yield this.revive(this.file.read(Buffer.allocUnsafe(size), position).toString());
      position += size;
    }
    yield this.revive(this.block);
  }

  close(): void {
    this.file.close();
  }

  /** A field that is nested too deeply to be written costs only its own record. */
  private serialise(entry: ImportEntry): string {
    try {
      return JSON.stringify(
        'draft' in entry
          ? { place: entry.place, draft: { ...entry.draft, completer: this.numberOf(entry.draft.completer) } }
          : entry,
      );
    } catch (error) {
      return JSON.stringify({ place: entry.place, cause: causeOf(error) });
    }
  }

  private numberOf(completer: Completer | undefined): number {
    const number = this.numbers.get(completer) ?? this.completers.push(completer) - 1;
    this.numbers.set(completer, number);
    return number;
  }

  private revive(block: string): ImportEntry[] {
    const entries = JSON.parse(`[${block}]`) as { draft?: { completer?: number | Completer } }[];
    for (const { draft } of entries) {
      if (draft) {
        draft.completer = this.completers[draft.completer as number];
      }
    }
    return entries as ImportEntry[];
  }
}
