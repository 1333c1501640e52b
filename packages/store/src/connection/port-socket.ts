import { Duplex } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';

/** A message port as the socket that `pg` expects. All that `pg` writes for a statement goes as one message. */
export class PortSocket extends Duplex {
  private readonly receive = (bytes: Uint8Array): void => {
    this.push(Buffer.from(bytes.buffer));
  };

  constructor(private readonly port: MessagePort) {
    super();
    port.on('message', this.receive);
    // With nobody at the other end to hang up, `pg` would wait for ever after its goodbye.
    this.once('finish', () => this.destroy());
    this.once('close', () => port.off('message', this.receive));
  }

  connect(): void {
    process.nextTick(() => (this.destroyed ? this.emit('error', this.errored) : this.emit('connect')));
  }

  setNoDelay(): void {
    // Nothing is held back in any case.
  }

  ref(): void {
    // The port keeps the process alive until it is closed.
  }

  override _read(): void {
    // Answers are pushed as they come.
  }

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const request = joinBytes(chunks.map(({ chunk }) => chunk));
    this.port.postMessage(request, [request.buffer]);
    done();
  }
}

/** Unlike `Buffer.concat`, it gives memory of its own, which can be handed to another thread. */
export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = Buffer.allocUnsafeSlow(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((offset, part) => (joined.set(part, offset), offset + part.length), 0);
  return joined;
}
