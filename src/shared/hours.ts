import type { Span } from './contract/schedule.ts';

/** Why a span cannot stand beside the day's other spans, or undefined if it can. */
export function spanProblem({ start, end }: Span, others: Span[]): string | undefined {
  if (start === end) return `${start}–${end} has no length.`;
  if (end === '00:00') return `${start}–${end} ends before it starts. For midnight, use 24:00.`;
  if (end < start) {
    return `${start}–${end} ends before it starts. To work past midnight, end at 24:00 and start the next day at 00:00.`;
  }
  const overlapped = others.find((other) => other.start < end && start < other.end);
  return overlapped && `${start}–${end} overlaps ${overlapped.start}–${overlapped.end}.`;
}

export const WEEKDAY_NAMES = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

export const weekdayName = (weekday: number): string => WEEKDAY_NAMES[weekday - 1]!.slice(0, 3);

/** The minutes from midnight to an HH:MM of the wall clock. */
export function minuteOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}
