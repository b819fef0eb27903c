import type { Format } from '../../../shared/format.ts';

export function countOf(format: Format, count: number, noun: string): string {
  return `${format.number(count)} ${noun}${count === 1 ? '' : 's'}`;
}
