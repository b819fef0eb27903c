import type { Span } from '../../../../shared/contract/schedule.ts';
import type { Format } from '../../../../shared/format.ts';
import { minuteOf } from '../../../../shared/hours.ts';

export const USUAL_DAY: Span = { start: '09:00', end: '17:00' };

export function clockInWords(time: string, format: Format): string {
  return time === '24:00' ? 'midnight' : format.timeOfDay(time);
}

export function spansInWords(spans: Span[], format: Format): string {
  const clock = (time: string): string => clockInWords(time, format);
  return spans.map(({ start, end }) => `${clock(start)}–${clock(end)}`).join(', ') || 'Not working';
}

/** A guess at the span to add: an hour after the last one, and up to three hours long. */
export function nextSpan(spans: Span[]): Span {
  const last = spans.at(-1);
  if (!last) return USUAL_DAY;
  const hour = Math.min(23, Math.ceil((minuteOf(last.end) || 12 * 60) / 60) + 1);
  const onTheHour = (value: number): string => `${String(value).padStart(2, '0')}:00`;
  return { start: onTheHour(hour), end: onTheHour(Math.min(24, hour + 3)) };
}
