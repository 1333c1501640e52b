import type { Dimensions } from '@threadsense/messages';

const timeUnits = [
  ['y', 31_557_600],
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
] as const;

/** A metric's value for people to read. */
export function formatValue(value: number, unit: string | undefined): string {
  if (unit === 'seconds') {
    const [name, seconds] = timeUnits.find(([, length]) => value >= 2 * length) ?? ['s', 1];
    return `${formatNumber(value / seconds, 1)} ${name}`;
  }
  return unit === 'share' ? `${formatNumber(value * 100, 1)}%` : formatNumber(value, 3);
}

function formatNumber(value: number, maximumFractionDigits: number): string {
  return value.toLocaleString('en', { maximumFractionDigits });
}

export function formatDimensions(dimensions: Dimensions): string {
  return Object.entries(dimensions)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
}
