import type { Random } from '@threadsense/evaluation';
import type { BinnedData } from './binned-data.js';
import { amountsAt, countAt, Histogram, weightAt, type TreeTargets } from './histogram.js';
import type { RowOrder, Span } from './row-order.js';

export interface SplitRules {
  readonly minLeaf: number;
  /** How many columns, drawn afresh at each node, compete for the split. */
  readonly columnsTried: number;
  /** Whether each column offers one random threshold, not its best. */
  readonly randomThresholds: boolean;
}

/** Finds the split that most reduces the squared error, which for class indicators is the Gini impurity. */
export class SplitFinder {
  private readonly histogram: Histogram;
  private readonly columns: Int32Array;
  private readonly left: Float64Array;
  private readonly filled: Int32Array;
  private bestBin = -1;
  private bestPurity = 0;

  constructor(
    private readonly data: BinnedData,
    private readonly targets: TreeTargets,
    private readonly rules: SplitRules,
    private readonly random: Random,
  ) {
    this.histogram = new Histogram(data, targets.outputCount);
    this.columns = new Int32Array(data.width).map((_, column) => column);
    this.left = new Float64Array(this.histogram.stride);
    this.filled = new Int32Array(data.edges.length);
  }

  /** The last bin that goes to the left, or -1 if the rows cannot be split. `total` is their tally. */
  find(order: RowOrder, span: Span, total: Float64Array): number {
    const { histogram, targets, data, rules } = this;
    this.bestBin = -1;
    this.bestPurity = -1;
    // Most n-grams are absent from a small node, so a draw that offers no split is followed by a larger one.
    for (let count = rules.columnsTried, last = false; this.bestBin < 0 && !last; count *= 4) {
      last = count >= data.width;
      for (const column of histogram.fill(order, span, targets, last ? undefined : this.draw(count))) {
        this.tryColumn(column, total);
      }
    }
    return this.bestBin;
  }

  private draw(count: number): Int32Array {
    const { columns, random } = this;
    for (let place = 0; place < count; place++) {
      const other = place + random.integer(columns.length - place);
      const column = columns[other];
      columns[other] = columns[place];
      columns[place] = column;
    }
    return columns.subarray(0, count);
  }

  /** Completes a column's tallies with the rows that have no entry, and lists its bins that hold rows. */
  private listFilledBins(column: number, total: Float64Array): number {
    const { tallies, stride } = this.histogram;
    const { firstBins, zeroBins } = this.data;
    const { filled, left: absent } = this;
    const zeroBin = zeroBins[column];
    let count = 0;
    for (let cell = 0; cell < stride; cell++) {
      absent[cell] = total[cell];
    }
    for (let bin = firstBins[column], end = firstBins[column + 1]; bin < end; bin++) {
      if (tallies[bin * stride + countAt] > 0 || bin === zeroBin) {
        filled[count++] = bin;
        for (let cell = 0; cell < stride; cell++) {
          absent[cell] -= tallies[bin * stride + cell];
        }
      }
    }
    for (let cell = 0; cell < stride && absent[countAt] > 0; cell++) {
      tallies[zeroBin * stride + cell] += absent[cell];
    }
    if (tallies[zeroBin * stride + countAt] === 0) {
      const place = filled.indexOf(zeroBin);
      filled.copyWithin(place, place + 1, count--);
    }
    return count;
  }

  private tryColumn(column: number, total: Float64Array): void {
    const { tallies, stride } = this.histogram;
    const { filled, left, rules } = this;
    const count = this.listFilledBins(column, total);
    const drawn = rules.randomThresholds ? filled[0] + this.random.integer(filled[count - 1] - filled[0]) : -1;
    for (let place = 0; place < count; place++) {
      const bin = filled[place];
      for (let cell = 0; cell < stride; cell++) {
        left[cell] = (place > 0 ? left[cell] : 0) + tallies[bin * stride + cell];
        tallies[bin * stride + cell] = 0;
      }
      const allowed = left[countAt] >= rules.minLeaf && total[countAt] - left[countAt] >= rules.minLeaf;
      if (allowed && (drawn < 0 || (bin <= drawn && drawn < filled[place + 1]))) {
        const purity = purityOf(left, total);
        if (purity > this.bestPurity) {
          this.bestPurity = purity;
          this.bestBin = drawn < 0 ? (bin + filled[place + 1] - 1) >> 1 : drawn;
        }
      }
    }
  }
}

function purityOf(left: Float64Array, total: Float64Array): number {
  let leftSquares = 0;
  let rightSquares = 0;
  for (let cell = amountsAt; cell < total.length; cell++) {
    leftSquares += left[cell] * left[cell];
    rightSquares += (total[cell] - left[cell]) * (total[cell] - left[cell]);
  }
  return leftSquares / left[weightAt] + rightSquares / (total[weightAt] - left[weightAt]);
}
