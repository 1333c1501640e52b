import type { Dataset } from '../../vectors/dataset.js';
import { lowerBound, transpose } from '../../vectors/sparse-vector.js';

/** An n-gram's presence says nearly everything, whereas a numeric feature may need a fine threshold. */
const [textBins, numericBins] = [8, 256];

/** A dataset whose values are replaced by bins, numbered through all columns, so that no split has to sort. */
export interface BinnedData {
  readonly width: number;
  /** The bins of column `c` run from `firstBins[c]` to `firstBins[c + 1]`. */
  readonly firstBins: Int32Array;
  /** For each column, the bin of the rows that have no entry in it. */
  readonly zeroBins: Int32Array;
  /** For each bin, the greatest value that falls in it. */
  readonly edges: readonly number[];
  readonly columnOfBin: Int32Array;
  /** Each row's bins, ascending. */
  readonly byRow: { readonly starts: Int32Array; readonly bins: Int32Array };
  /** Each column's entries. */
  readonly byColumn: { readonly starts: Int32Array; readonly rows: Int32Array; readonly bins: Int32Array };
}

/** Adds edges midway between distinct values, about evenly by rank, and always one after the least value. */
function addEdges(sorted: Float32Array, bins: number, edges: number[]): void {
  for (let place = 1, due = 0; place < sorted.length; place++) {
    if (place >= due && sorted[place] > sorted[place - 1]) {
      edges.push((sorted[place] + sorted[place - 1]) / 2);
      due = place + sorted.length / bins;
    }
  }
  edges.push(Infinity);
}

export function binDataset({ rows, width, textWidth }: Dataset): BinnedData {
  const { starts, columns: rowOfEntry, values } = transpose(rows, width);
  const [firstBins, zeroBins] = [new Int32Array(width + 1), new Int32Array(width)];
  const byColumn = { starts, rows: rowOfEntry, bins: new Int32Array(values.length) };
  const byRow = { starts: new Int32Array(rows.length + 1), bins: new Int32Array(values.length) };
  rows.forEach(({ columns }, row) => (byRow.starts[row + 1] = byRow.starts[row] + columns.length));
  const next = byRow.starts.slice();
  const edges: number[] = [];
  for (let column = 0; column < width; column++) {
    const present = values.subarray(starts[column], starts[column + 1]);
    const sorted = new Float32Array(Math.min(present.length + 1, rows.length));
    sorted.set(present);
    addEdges(sorted.sort(), column < textWidth ? textBins : numericBins, edges);
    firstBins[column + 1] = edges.length;
    zeroBins[column] = lowerBound(edges, 0, firstBins[column], edges.length);
    for (let entry = starts[column]; entry < starts[column + 1]; entry++) {
      const bin = lowerBound(edges, values[entry], firstBins[column], edges.length);
      byRow.bins[next[rowOfEntry[entry]]++] = byColumn.bins[entry] = bin;
    }
  }
  const columnOfBin = new Int32Array(edges.length);
  zeroBins.forEach((_, column) => columnOfBin.fill(column, firstBins[column], firstBins[column + 1]));
  return { width, firstBins, zeroBins, edges, columnOfBin, byRow, byColumn };
}

/** The bin of one row in one column. */
export function binAt({ byRow, firstBins, zeroBins }: BinnedData, row: number, column: number): number {
  const end = byRow.starts[row + 1];
  const entry = lowerBound(byRow.bins, firstBins[column], byRow.starts[row], end);
  return entry < end && byRow.bins[entry] < firstBins[column + 1] ? byRow.bins[entry] : zeroBins[column];
}
