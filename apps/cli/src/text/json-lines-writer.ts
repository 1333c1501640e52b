const [newline, quote, comma, fullStop, zero, colon, backslash] = Buffer.from('\n",.0:\\');
const [openList, closeList, openObject, closeObject] = Buffer.from('[]{}');

/**
 * Writes the bytes of what `JSON.stringify` would, in a third of the time for annotations: most of that goes to finding
 * the digits of their scores, which have only four. Whatever is not as plain as an annotation is left to it.
 */
export class JsonLinesWriter {
  private bytes: Buffer;
  private length = 0;

  constructor(expectedBytes: number) {
    this.bytes = Buffer.allocUnsafeSlow(expectedBytes);
  }

  get written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  add(value: object): void {
    this.value(value);
    this.byte(newline);
  }

  private value(value: unknown): void {
    if (typeof value === 'number') {
      this.number(value);
    } else if (typeof value === 'string') {
      this.string(value);
    } else if (Array.isArray(value)) {
      this.list(value);
    } else if (value?.constructor === Object) {
      this.object(value as Record<string, unknown>);
    } else {
      this.other(value);
    }
  }

  private list(items: readonly unknown[]): void {
    this.byte(openList);
    for (let index = 0; index < items.length; index++) {
      if (index > 0) {
        this.byte(comma);
      }
      this.value(items[index]);
    }
    this.byte(closeList);
  }

  private object(fields: Record<string, unknown>): void {
    this.byte(openObject);
    const start = this.length;
    for (const name in fields) {
      const value = fields[name];
      if (value !== undefined) {
        if (this.length > start) {
          this.byte(comma);
        }
        this.string(name);
        this.byte(colon);
        this.value(value);
      }
    }
    this.byte(closeObject);
  }

  private string(text: string): void {
    const bytes = this.reserve(text.length + 2);
    let at = this.length;
    bytes[at++] = quote;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code < 0x20 || code > 0x7e || code === quote || code === backslash) {
        return this.other(text);
      }
      bytes[at++] = code;
    }
    bytes[at++] = quote;
    this.length = at;
  }

  private number(value: number): void {
    let digits = (value * 1e4 + 0.5) | 0;
    if (digits < 0 || digits > 1e4 || digits / 1e4 !== value) {
      return this.other(value);
    }
    const bytes = this.reserve(6);
    bytes[this.length++] = digits === 1e4 ? zero + 1 : zero;
    digits %= 1e4;
    if (digits > 0) {
      bytes[this.length++] = fullStop;
    }
    for (; digits > 0; digits = (digits % 1000) * 10) {
      bytes[this.length++] = zero + ((digits / 1000) | 0);
    }
  }

  private other(value: unknown): void {
    const json = JSON.stringify(value) ?? 'null';
    this.length += this.reserve(json.length * 3).write(json, this.length);
  }

  private byte(code: number): void {
    this.reserve(1)[this.length++] = code;
  }

  private reserve(room: number): Buffer {
    if (this.length + room > this.bytes.length) {
      this.bytes = Buffer.concat([this.written], 2 * (this.length + room));
    }
    return this.bytes;
  }
}
