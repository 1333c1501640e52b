import { binAt, type BinnedData } from './binned-data.js';

/** The rows of a node: those from `start` up to `end` in the tree's order. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * The rows of one tree, ordered so that each node's stand together. A split over text peels a few rows off many, a
 * thousand times over, so it must cost no more than those few.
 */
export class RowOrder {
  /** For each row of the dataset, where it stands, or -1 if the tree does not use it. */
  readonly places: Int32Array;

  constructor(
    private readonly data: BinnedData,
    readonly rows: Int32Array,
  ) {
    this.places = new Int32Array(data.byRow.starts.length - 1).fill(-1);
    rows.forEach((row, place) => (this.places[row] = place));
  }

  /** Parts a node's rows after `lastBin`. `moved` are those on the other side of it from the rows that lack its column. */
  split({ start, end }: Span, lastBin: number): { moved: Span; stayed: Span; movedIsLeft: boolean } {
    const { data, rows, places } = this;
    const { starts, rows: rowOfEntry, bins } = data.byColumn;
    const column = data.columnOfBin[lastBin];
    const movedIsLeft = data.zeroBins[column] > lastBin;
    let middle = start;
    if (starts[column + 1] - starts[column] < 4 * (end - start)) {
      for (let entry = starts[column]; entry < starts[column + 1]; entry++) {
        const place = places[rowOfEntry[entry]];
        if (place >= start && place < end && bins[entry] <= lastBin === movedIsLeft) {
          this.swap(place, middle++);
        }
      }
    } else {
      for (let place = start; place < end; place++) {
        if (binAt(data, rows[place], column) <= lastBin === movedIsLeft) {
          this.swap(place, middle++);
        }
      }
    }
    return { moved: { start, end: middle }, stayed: { start: middle, end }, movedIsLeft };
  }

  private swap(first: number, second: number): void {
    const { rows, places } = this;
    const row = rows[first];
    places[(rows[first] = rows[second])] = first;
    places[(rows[second] = row)] = second;
  }
}
