/** Counts feature hashes in one typed array, several times faster and smaller than a Map. */
export class FeatureCounter {
  /** Pairs of hash and count, by open addressing. A count of zero marks a free pair. */
  private pairs = new Int32Array(2 ** 12);
  private distinct = 0;

  add(hashes: ArrayLike<number>): void {
    for (let index = 0; index < hashes.length; index++) {
      if (this.distinct * 3 > this.pairs.length) {
        this.grow();
      }
      this.increase(hashes[index], 1);
    }
  }

  /** The hashes seen at least `minCount` times. If there are more than `most`, the commonest of them. */
  frequent(minCount: number, most = Infinity): Int32Array {
    const { pairs } = this;
    const ceiling = Math.max(minCount, 2 ** 16);
    const histogram = new Int32Array(ceiling + 1);
    for (let at = 1; at < pairs.length; at += 2) {
      histogram[Math.min(pairs[at], ceiling)]++;
    }
    let [cutOff, above] = [ceiling, 0];
    while (cutOff > Math.max(minCount, 1) && above + histogram[cutOff] < most) {
      above += histogram[cutOff--];
    }
    let tiesLeft = Math.min(histogram[cutOff], most - above);
    const kept = new Int32Array(above + tiesLeft);
    for (let at = 0, length = 0; at < pairs.length; at += 2) {
      const count = Math.min(pairs[at + 1], ceiling);
      if (count > cutOff || (count === cutOff && tiesLeft-- > 0)) {
        kept[length++] = pairs[at];
      }
    }
    return kept;
  }

  private increase(hash: number, count: number): void {
    const { pairs } = this;
    // The top bits of a product are the best mixed.
    let at = (Math.imul(hash, 0x9e3779b1) >>> (Math.clz32(pairs.length) + 1)) & ~1;
    while (pairs[at] !== hash && pairs[at + 1] !== 0) {
      at = (at + 2) & (pairs.length - 1);
    }
    this.distinct += pairs[at + 1] === 0 ? 1 : 0;
    pairs[at] = hash;
    pairs[at + 1] += count;
  }

  private grow(): void {
    const old = this.pairs;
    this.pairs = new Int32Array(old.length * 2);
    this.distinct = 0;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] !== 0) {
        this.increase(old[at], old[at + 1]);
      }
    }
  }
}
