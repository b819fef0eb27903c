import type { Format } from '../../../shared/format.ts';

/** Monday is 1, as 1 January 2024 was. */
export function weekdayName(format: Format, weekday: number): string {
  return format.date(`2024-01-0${weekday}`, { weekday: 'short' });
}
