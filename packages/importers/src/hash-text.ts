/** A 53-bit hash. Ids are made from it, so it must not change. */
export function hashText(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return 2 ** 32 * (high & 0x1fffff) + (low >>> 0);
}
