import type { Random } from '@threadsense/evaluation';
import { addScaled } from '../../vectors/dense-layer.js';
import type { BinnedData } from './binned-data.js';
import { addToTally, amountsAt, type TreeTargets } from './histogram.js';
import { RowOrder, type Span } from './row-order.js';
import { SplitFinder, type SplitRules } from './split-finder.js';
import { leafMark, type Trees } from './trees.js';

export interface GrowthRules extends SplitRules {
  readonly maxDepth: number;
}

/** Grows any number of trees into one set of arrays. The targets may be changed in place between trees. */
export class TreeGrower {
  private readonly finder: SplitFinder;
  private readonly roots: number[] = [];
  private readonly columns: number[] = [];
  private readonly thresholds: number[] = [];
  private readonly links: number[] = [];
  private readonly leaves: number[] = [];

  constructor(
    private readonly data: BinnedData,
    private readonly targets: TreeTargets,
    private readonly rules: GrowthRules,
    random: Random,
  ) {
    this.finder = new SplitFinder(data, targets, rules, random);
  }

  /** Adds a tree over `members`, which it reorders. `leafOf` gives a leaf's values from its rows and their tally. */
  grow(members: Int32Array, leafOf: (rows: Int32Array, tally: Float64Array) => Iterable<number>): void {
    const { data, targets, rules } = this;
    const order = new RowOrder(data, members);
    const all: Span = { start: 0, end: members.length };
    this.roots.push(this.columns.length);
    // A stack, since trees over text run thousands deep.
    const pending = [{ node: this.addNode(), span: all, tally: this.tallyOf(members), depth: 0 }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { node, span, tally, depth } = next;
      const rows = members.subarray(span.start, span.end);
      const pure = targets.outputCount > 1 && rows.every((row) => targets.outputs[row] === targets.outputs[rows[0]]);
      const isLeaf = pure || depth >= rules.maxDepth || rows.length < 2 * rules.minLeaf;
      const bin = isLeaf ? -1 : this.finder.find(order, span, tally);
      if (bin < 0) {
        this.links[node] = this.leaves.length;
        // Tallied afresh, since subtraction leaves rounding errors where a class has no rows.
        this.leaves.push(...leafOf(rows, this.tallyOf(rows)));
        continue;
      }
      const { moved, stayed, movedIsLeft } = order.split(span, bin);
      const movedTally = this.tallyOf(members.subarray(moved.start, moved.end));
      addScaled(tally, movedTally, -1);
      const [left, right] = [this.addNode(), this.addNode()];
      this.columns[node] = data.columnOfBin[bin];
      this.thresholds[node] = data.edges[bin];
      this.links[node] = left;
      pending.push(
        { node: movedIsLeft ? right : left, span: stayed, tally, depth: depth + 1 },
        { node: movedIsLeft ? left : right, span: moved, tally: movedTally, depth: depth + 1 },
      );
    }
  }

  finish(): Trees {
    return {
      roots: Int32Array.from(this.roots),
      columns: Int32Array.from(this.columns),
      thresholds: Float32Array.from(this.thresholds),
      links: Int32Array.from(this.links),
      leaves: Float32Array.from(this.leaves),
    };
  }

  private tallyOf(rows: Int32Array): Float64Array {
    const tally = new Float64Array(amountsAt + this.targets.outputCount);
    for (let place = 0; place < rows.length; place++) {
      addToTally(tally, 0, this.targets, rows[place]);
    }
    return tally;
  }

  private addNode(): number {
    this.thresholds.push(0);
    this.links.push(0);
    return this.columns.push(leafMark) - 1;
  }
}
