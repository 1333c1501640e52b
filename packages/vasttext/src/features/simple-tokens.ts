import type { Tokens } from '@threadsense/text-normalisation';
import { networkKernel, type Kernel } from '../kernel/kernel.js';

interface Workspace extends Record<'starts' | 'ends' | 'hashes', Int32Array> {
  readonly kernel: Kernel;
  readonly text: Uint8Array;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
/** Enough for nearly any text, since a new workspace undoes the optimiser's work. Untouched memory costs nothing. */
const leastCapacity = 2 ** 20;
let shared: Workspace | undefined;

/** One workspace serves all texts. A longer text replaces it with a larger one. */
function workspaceFor(bytes: number): Workspace {
  if (!shared || shared.text.length < bytes) {
    const capacity = Math.max(leastCapacity, Math.ceil(bytes / 2) * 4);
    const list = [Int32Array, capacity] as const;
    const { kernel, buffers } = networkKernel.start({
      text: [Uint8Array, capacity],
      starts: list,
      ends: list,
      hashes: list,
    });
    shared = { kernel, ...buffers };
  }
  return shared;
}

/**
 * Runs of letters, digits and all that is not ASCII, and runs of other marks, with ASCII in lower case. This is nearly
 * fastText's way, and far faster than `tokenise`. The hashes are not `hashToken`'s. It is valid until the next is made.
 */
export class SimpleTokens implements Tokens {
  readonly count: number;
  readonly hashes: Int32Array;
  private readonly workspace: Workspace;
  private readonly length: number;
  private spans?: Pick<Tokens, 'starts' | 'ends'>;

  /** @param source Text, or its bytes in UTF-8. */
  constructor(private source: string | Uint8Array) {
    this.workspace = workspaceFor(typeof source === 'string' ? source.length * 3 : source.length);
    const { kernel, text, starts, ends, hashes } = this.workspace;
    if (typeof source === 'string') {
      this.length = encoder.encodeInto(source, text).written;
    } else {
      text.set(source);
      this.length = source.length;
    }
    this.hashes = hashes;
    this.count = kernel.splitText(text.byteOffset, this.length, starts.byteOffset, ends.byteOffset, hashes.byteOffset);
  }

  get text(): string {
    return typeof this.source === 'string' ? this.source : (this.source = decoder.decode(this.source));
  }

  get starts(): ArrayLike<number> {
    return (this.spans ??= this.locate()).starts;
  }

  get ends(): ArrayLike<number> {
    return (this.spans ??= this.locate()).ends;
  }

  /** Turns byte offsets into those of the string. Only explanations, stop words and character n-grams need them. */
  private locate(): Pick<Tokens, 'starts' | 'ends'> {
    const { text, starts, ends } = this.workspace;
    const indexes = new Int32Array(this.length + 1);
    for (let at = 0; at < this.length; at++) {
      indexes[at + 1] = indexes[at] + (text[at] >= 0xf0 ? 2 : (text[at] & 0xc0) === 0x80 ? 0 : 1);
    }
    const convert = (offsets: Int32Array): Int32Array =>
      offsets.subarray(0, this.count).map((offset) => indexes[offset]);
    return { starts: convert(starts), ends: convert(ends) };
  }
}
