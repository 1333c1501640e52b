import { hashToken } from '@threadsense/text-normalisation';

const sieveSize = 8192;

/** Words to look for among tokens' hashes. A sieve turns nearly all other tokens away before the look-up. */
export class WordSet {
  private readonly hashes: Set<number>;
  private readonly sieve = new Uint8Array(sieveSize);

  /** @param parts other sets, or words with white space between them. */
  constructor(...parts: (string | WordSet)[]) {
    this.hashes = new Set(
      parts.flatMap((part) =>
        part instanceof WordSet ? [...part.hashes] : part.split(/\s+/).map((word) => hashToken(word)),
      ),
    );
    this.hashes.forEach((hash) => (this.sieve[hash & (sieveSize - 1)] = 1));
  }

  has(hash: number): boolean {
    return this.sieve[hash & (sieveSize - 1)] === 1 && this.hashes.has(hash);
  }
}
