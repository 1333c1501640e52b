import type { BinnedData } from './binned-data.js';
import type { RowOrder, Span } from './row-order.js';

/** What a tree is fitted to: each row adds its weight, and an amount to one of the outputs. */
export interface TreeTargets {
  readonly outputCount: number;
  readonly outputs: ArrayLike<number>;
  readonly amounts: Float64Array;
  readonly weights: Float64Array;
}

/** A tally is the number of rows, their weight, and then their amounts by output. */
export const [countAt, weightAt, amountsAt] = [0, 1, 2];

export function addToTally(tallies: Float64Array, at: number, targets: TreeTargets, row: number): void {
  tallies[at + countAt]++;
  tallies[at + weightAt] += targets.weights[row];
  tallies[at + amountsAt + targets.outputs[row]] += targets.amounts[row];
}

/** The tally of a node's rows in each bin. Whoever reads a column's tallies clears them. */
export class Histogram {
  readonly tallies: Float64Array;
  readonly stride: number;
  /** Marks hold the number of the last fill that chose or met a column, so none is ever reset. */
  private fills = 0;
  private readonly chosen: Int32Array;
  private readonly met: Int32Array;

  constructor(
    private readonly data: BinnedData,
    outputCount: number,
  ) {
    this.stride = amountsAt + outputCount;
    this.tallies = new Float64Array(data.edges.length * this.stride);
    [this.chosen, this.met] = [new Int32Array(data.width), new Int32Array(data.width)];
  }

  /** Tallies the rows' entries in some distinct columns, or in all, and returns the columns that had any. */
  fill(order: RowOrder, span: Span, targets: TreeTargets, columns?: Int32Array): number[] {
    const rows = order.rows.subarray(span.start, span.end);
    const { byRow, byColumn } = this.data;
    this.fills++;
    if (!columns) {
      return this.fillByRow(rows, targets, true);
    }
    // Near the root the few chosen columns are the shorter way to the same entries; near the leaves the rows are.
    let saving = (rows.length * byRow.bins.length) / byRow.starts.length;
    for (let place = 0; place < columns.length; place++) {
      const column = columns[place];
      this.chosen[column] = this.fills;
      saving -= byColumn.starts[column + 1] - byColumn.starts[column];
    }
    return saving > 0 ? this.fillByColumn(order, span, targets, columns) : this.fillByRow(rows, targets, false);
  }

  private fillByRow(rows: Int32Array, targets: TreeTargets, everyColumn: boolean): number[] {
    const { tallies, stride, fills, chosen, met } = this;
    const { byRow, columnOfBin } = this.data;
    const found: number[] = [];
    for (let place = 0; place < rows.length; place++) {
      const row = rows[place];
      for (let entry = byRow.starts[row], end = byRow.starts[row + 1]; entry < end; entry++) {
        const bin = byRow.bins[entry];
        const column = columnOfBin[bin];
        if (everyColumn || chosen[column] === fills) {
          addToTally(tallies, bin * stride, targets, row);
          if (met[column] !== fills) {
            met[column] = fills;
            found.push(column);
          }
        }
      }
    }
    return found;
  }

  private fillByColumn(
    { places }: RowOrder,
    { start, end }: Span,
    targets: TreeTargets,
    columns: Int32Array,
  ): number[] {
    const { tallies, stride } = this;
    const { starts, rows: rowOfEntry, bins } = this.data.byColumn;
    const found: number[] = [];
    for (let place = 0; place < columns.length; place++) {
      let any = false;
      for (let entry = starts[columns[place]], last = starts[columns[place] + 1]; entry < last; entry++) {
        const at = places[rowOfEntry[entry]];
        if (at >= start && at < end) {
          addToTally(tallies, bins[entry] * stride, targets, rowOfEntry[entry]);
          any = true;
        }
      }
      if (any) {
        found.push(columns[place]);
      }
    }
    return found;
  }
}
