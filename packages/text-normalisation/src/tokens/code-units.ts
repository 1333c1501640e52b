let units = new Uint16Array(1 << 12);
let bytes = Buffer.from(units.buffer);

/**
 * The UTF-16 code units of a text, followed by two zeros, in an array that the next call overwrites. Scanning it takes
 * half the time of `charCodeAt`, which has to find out on every call how the string is stored.
 */
export function codeUnits(text: string): Uint16Array {
  if (text.length + 2 > units.length) {
    units = new Uint16Array(text.length * 2);
    bytes = Buffer.from(units.buffer);
  }
  bytes.write(text, 0, 'utf16le');
  units[text.length] = units[text.length + 1] = 0;
  return units;
}
