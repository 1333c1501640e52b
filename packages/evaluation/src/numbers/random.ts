/** A repeatable source of random numbers: the same seed gives the same sequence on every machine. */
export interface Random {
  /** Uniform in [0, 1). */
  next(): number;
  /** A whole number from 0 to `bound - 1`. */
  integer(bound: number): number;
  /** Normal, with mean 0 and deviation 1. */
  normal(): number;
  /** Shuffles an array or a typed array in place and returns it. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List;
}

/** SplitMix32: one word of state, and neighbouring seeds give unrelated sequences. */
class SplitMix implements Random {
  /** In a typed array, since a field that outgrows V8's small integers is boxed on every write. */
  private readonly state: Int32Array;

  constructor(seed: number) {
    this.state = Int32Array.of(seed);
  }

  next(): number {
    let bits = (this.state[0] = (this.state[0] + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  integer(bound: number): number {
    return Math.floor(this.next() * bound);
  }

  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next());
  }

  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.integer(last + 1);
      const item = list[last];
      list[last] = list[other];
      list[other] = item;
    }
    return list;
  }
}

/** Starts a sequence from a whole-number seed. Not for secrets. */
export function createRandom(seed: number): Random {
  return new SplitMix(seed);
}
