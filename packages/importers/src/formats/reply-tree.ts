import type { ImportMemo } from '@threadsense/provider-api';

/** Finds the message at the top of each chain of replies, in whatever order the links come. */
export class ReplyTree {
  /** @param parents where the links are kept. An empty parent is a link that was cut. */
  constructor(private readonly parents: ImportMemo<string>) {}

  /** A message's own word about its parent beats what others report. */
  link(id: string, parent: string, isOwnWord = true): void {
    if (id !== parent && (isOwnWord || this.parents.get(id) === undefined)) {
      this.parents.set(id, parent);
    }
  }

  unlink(id: string): void {
    this.parents.set(id, '');
  }

  /** Ask only after the last link. A circle of replies is cut at its least id. */
  rootOf(id: string): string {
    const path = new Set<string>();
    let root = id;
    for (let parent = this.parents.get(root); parent; parent = this.parents.get(root)) {
      if (path.has(root)) {
        const steps = [...path];
        this.unlink(steps.slice(steps.indexOf(root)).reduce((least, step) => (step < least ? step : least)));
        return this.rootOf(id);
      }
      path.add(root);
      root = parent;
    }
    // Shortcuts keep a long chain from being walked once for each of its messages.
    [...path].slice(0, -1).forEach((step) => this.parents.set(step, root));
    return root;
  }
}
