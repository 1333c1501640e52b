import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary file that loses its name at once, so that no one else can read it and a killed process leaves nothing. */
export class ScratchFile {
  size = 0;
  private descriptor?: number;

  append(bytes: Uint8Array): void {
    if (this.descriptor === undefined) {
      const path = join(tmpdir(), `threadsense-${randomUUID()}`);
      this.descriptor = openSync(path, 'ax+', 0o600);
      unlinkSync(path);
    }
    appendFileSync(this.descriptor, bytes);
    this.size += bytes.length;
  }

  /** Fills the buffer, or as much of it as the file has from that position. */
  read(buffer: Buffer, position: number): Buffer {
    readSync(this.descriptor as number, buffer, 0, buffer.length, position);
    return buffer;
  }

  close(): void {
    if (this.descriptor !== undefined) {
      closeSync(this.descriptor);
      this.descriptor = undefined;
    }
  }
}
