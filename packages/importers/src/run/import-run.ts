import type { ImportContext, Importer, ImportMemo } from '@threadsense/provider-api';
import { builtInImporters } from '../built-in-importers.js';
import type { ReadOptions } from '../read-options.js';
import { DiskMap } from '../scratch/disk-map.js';

/** What the files of one run have in common. */
export class ImportRun implements ImportContext {
  path?: string;
  /** In the order in which they are asked: the added ones, then the built-in ones. */
  readonly importers: readonly Importer[];
  private readonly states = new Map<unknown, unknown>();
  private readonly skipped = new Map<string, number>();
  private readonly noticed = new Set<string>();
  private memos?: DiskMap;
  private memoCount = 0;

  constructor(
    readonly options: ReadOptions,
    private readonly inputName = 'default',
  ) {
    const added = options.importers?.filter((importer) => !builtInImporters.includes(importer)) ?? [];
    this.importers = [...added, ...builtInImporters];
  }

  defaultProject(name = this.inputName): string {
    if (!this.options.project && !this.options.textOnly) {
      this.notice(`Messages that name no project go in "${name}". Choose another with --project.`);
    }
    return this.options.project || name;
  }

  skip(what: string): void {
    this.skipped.set(what, (this.skipped.get(what) ?? 0) + 1);
  }

  shared<State>(kind: new (context: ImportContext) => State): State {
    if (!this.states.has(kind)) {
      this.states.set(kind, new kind(this));
    }
    return this.states.get(kind) as State;
  }

  memo<Value>(): ImportMemo<Value> {
    const map = (this.memos ??= new DiskMap());
    const prefix = `${this.memoCount++} `;
    return {
      get(key) {
        const stored = map.get(prefix + key);
        return stored === undefined ? undefined : (JSON.parse(stored) as Value);
      },
      set: (key, value) => map.set(prefix + key, JSON.stringify(value)),
    };
  }

  close(): void {
    this.memos?.close();
  }

  notice(text: string): void {
    if (!this.noticed.has(text)) {
      this.noticed.add(text);
      this.options.onNotice?.(text);
    }
  }

  reportSkipped(): void {
    for (const [what, count] of this.skipped) {
      this.notice(`Left out ${what}: ${count}`);
    }
  }
}
