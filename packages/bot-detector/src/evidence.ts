import type { Document, Evidence, MessageSighting } from '@threadsense/text-normalisation';

/** Fingerprints are counted in this many bins, which bounds an author's evidence. */
export const bins = 64;
/** The day is counted in this many parts of three hours. */
export const watches = 8;

const openingTokens = 4;
const sampledTokens = 60;

/** Nobody reads a message and types this many tokens within this many seconds. A shorter text could be anyone's. */
const [typedTokens, reflexSeconds] = [6, 20];

const keys = (prefix: string, count: number): string[] => Array.from({ length: count }, (_, bin) => `${prefix}${bin}`);
export const [openingKeys, wordKeys, watchKeys] = [keys('o', bins), keys('w', bins), keys('t', watches)];

const mix = (hash: number, next: number): number => Math.imul(hash ^ (hash >>> 15) ^ next, 0x9e3779b1);

/**
 * The number of tokens, a fingerprint of how the text opens, and one of a sampled pair of words. The pair is that of the
 * least hash, so two texts give the same one as often as their vocabularies overlap (MinHash: Broder, 1997).
 */
export function traitsOf({ tokens: { hashes, count } }: Document): number[] {
  let [opening, sample] = [0, 2 ** 31 - 1];
  for (let index = 0; index < Math.min(count, sampledTokens); index++) {
    opening = index < openingTokens ? mix(opening, hashes[index]) : opening;
    sample = Math.min(sample, mix(mix(index > 0 ? hashes[index - 1] : 0, 1), hashes[index]));
  }
  return [count, (opening >>> 16) % bins, (sample >>> 4) % bins];
}

export function evidenceOf({ traits: [tokens, opening, word], time, delay, automated }: MessageSighting): Evidence {
  // A message with no text, such as a bare attachment, says nothing about who sent it.
  if (!tokens) {
    return {};
  }
  // A delay of zero is a review sent in one batch, or an export that has only dates.
  const isReflex = delay !== undefined && delay > 0 && delay <= reflexSeconds && tokens >= typedTokens;
  // An ordinary object would need a new shape for each of the many sets of keys.
  const evidence = Object.create(null) as Record<string, number>;
  evidence.messages = 1;
  evidence.automated = Math.round(100 * automated * Math.min(1, tokens / typedTokens));
  if (isReflex) {
    evidence.reflexes = 1;
  }
  evidence[openingKeys[opening]] = 1;
  evidence[wordKeys[word]] = 1;
  evidence[watchKeys[Math.floor((watches * new Date(time).getUTCHours()) / 24)]] = 1;
  return evidence;
}
