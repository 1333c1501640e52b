/* The characters of a line, and the three stretches that count as one piece. Each `…End` gives 0 if there is none. */

export enum Bit {
  lower = 1,
  upper = 2,
  foreign = 4,
  letter = 7,
  digit = 8,
  space = 16,
}

const latinBits = memory.data(0x100);
memory.fill(latinBits, <u8>Bit.space, 0x21);
memory.fill(latinBits + 0x30, <u8>Bit.digit, 10);
memory.fill(latinBits + 0x41, <u8>Bit.upper, 26);
memory.fill(latinBits + 0x61, <u8>Bit.lower, 26);
memory.fill(latinBits + 0xa0, <u8>Bit.space, 1);
memory.fill(latinBits + 0xc0, <u8>Bit.foreign, 0x40);

export function unitAt(place: usize): i32 {
  return load<u16>(place);
}

/** From U+2000 come punctuation, arrows and box drawing; from U+D800 the halves of emoji. */
export function bitsAt(place: usize): i32 {
  const unit = unitAt(place);
  if (unit < 0x100) {
    return load<u8>(latinBits + unit);
  }
  return unit < 0x2000 || (unit >= 0x3040 && unit < 0xd800) ? Bit.foreign : 0;
}

/** "://" and what follows, up to a space, a closing bracket or a quotation mark. */
export function linkEnd(colon: usize): usize {
  if (unitAt(colon + 2) !== 0x2f || unitAt(colon + 4) !== 0x2f) {
    return 0;
  }
  let end = colon + 6;
  for (let unit = unitAt(end); bitsAt(end) !== Bit.space; unit = unitAt((end += 2))) {
    if (unit === 0x29 || unit === 0x3e || unit === 0x5d || unit === 0x22) {
      break;
    }
  }
  return end;
}

function continuesName(place: usize): bool {
  return (
    (bitsAt(place) & (Bit.lower | Bit.upper | Bit.digit)) !== 0 || unitAt(place) === 0x5f || unitAt(place) === 0x3a
  );
}

/** ":smile:" or ":+1:", where it is no part of a longer name. */
export function shortcodeEnd(colon: usize): usize {
  if (continuesName(colon - 2) || (bitsAt(colon + 2) !== Bit.lower && unitAt(colon + 2) !== 0x2b)) {
    return 0;
  }
  let end = colon + 4;
  while (end < colon + 84 && (bitsAt(end) & (Bit.lower | Bit.digit) || unitAt(end) === 0x5f)) {
    end += 2;
  }
  return unitAt(end) === 0x3a && !continuesName(end + 2) ? end + 2 : 0;
}

/** Up to 200 characters between two backticks. */
export function codeSpanEnd(backtick: usize): usize {
  let end = backtick + 2;
  while (end < backtick + 402 && unitAt(end) !== 0x60 && unitAt(end) !== 0) {
    end += 2;
  }
  return unitAt(end) === 0x60 && end > backtick + 2 ? end + 2 : 0;
}
