/** A list of 32-bit integers that grows. Hot loops reserve room, write to `items` and set `length`. */
export class IntList {
  items = new Int32Array(256);
  length = 0;

  /** Makes room for more items, and gives the array to write them to. */
  reserve(more: number): Int32Array {
    if (this.length + more > this.items.length) {
      const larger = new Int32Array(Math.max(this.length + more, this.items.length * 2));
      larger.set(this.view());
      this.items = larger;
    }
    return this.items;
  }

  append(items: ArrayLike<number>): void {
    this.reserve(items.length).set(items, this.length);
    this.length += items.length;
  }

  /** The items, valid until the list next changes. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
