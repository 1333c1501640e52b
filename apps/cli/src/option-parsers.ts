import { InvalidArgumentError } from 'commander';

/** Parses a number between two bounds, both included. */
export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!(value >= least && value <= most)) {
      throw new InvalidArgumentError(`Expected a number from ${least} to ${most}.`);
    }
    return value;
  };
}

/** Parses a whole number between two bounds, both included. */
export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = numberBetween(least, most)(text);
    if (!Number.isInteger(value)) {
      throw new InvalidArgumentError('Expected a whole number.');
    }
    return value;
  };
}

/** Collects an option that may be repeated, or hold several values with commas between them. */
export function list(text: string, previous: string[] = []): string[] {
  const items = text.split(',').map((item) => item.trim());
  return [...previous, ...items.filter((item) => item !== '')];
}

/** Collects an option that may be repeated, and whose values may hold commas. */
export function repeated(text: string, previous: string[] = []): string[] {
  return [...previous, text];
}
