import { UserError } from '@threadsense/messages';

/** Node has this global, but TypeScript declares it only with the types for browsers. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** For each of a kernel's buffers, its kind of typed array and its length. */
export type BufferLayout = Record<
  string,
  readonly [{ new (buffer: ArrayBuffer, offset: number, length: number): object; BYTES_PER_ELEMENT: number }, number]
>;

/** A kernel's functions, and views of its buffers. The functions take a buffer as its `byteOffset`. */
export interface StartedKernel<Functions, Layout extends BufferLayout> {
  readonly kernel: Functions;
  readonly buffers: {
    readonly [Name in keyof Layout]: Layout[Name][0] extends { prototype: infer View } ? View : never;
  };
}

const pageBytes = 2 ** 16;
const mostBytes = 2 ** 32;
const cacheLine = 64;

/** Inner loops in WebAssembly, compiled on first use. */
export class KernelModule<Functions> {
  private compiled?: object;

  constructor(private readonly readBinary: () => Uint8Array) {}

  /** Starts the kernel on a memory of its own, with zeroed buffers. What is never touched takes no real memory. */
  start<const Layout extends BufferLayout>(layout: Layout): StartedKernel<Functions, Layout> {
    // The first page holds the kernel's own constants and scratch space.
    let end = pageBytes;
    const places = Object.entries(layout).map(([name, [View, length]]) => {
      const start = end;
      // Each buffer starts on a cache line, and is followed by spare room that the kernel's last vector may run into.
      end += (Math.ceil((length * View.BYTES_PER_ELEMENT) / cacheLine) + 1) * cacheLine;
      return { name, View, start, length };
    });
    if (end > mostBytes) {
      throw new UserError('The model needs more than 4 GB. Lower the dimension or the size of the vocabulary.');
    }
    const pages = Math.ceil(end / pageBytes);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.compiled ??= new WebAssembly.Module(this.readBinary());
    const views = places.map(({ name, View, start, length }) => [name, new View(memory.buffer, start, length)]);
    return {
      kernel: new WebAssembly.Instance(this.compiled, { env: { memory } }).exports as Functions,
      buffers: Object.fromEntries(views),
    };
  }
}
