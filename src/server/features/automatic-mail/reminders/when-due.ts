// When reminders go. Moments are epoch milliseconds.
import { nightAround } from '../night.ts';

const HOUR = 3_600_000;
/** A reminder with less notice than this is of little use. */
const LEAST_NOTICE = HOUR;
/** One that would follow the confirmation as closely as this is left out. */
const AFTER_BOOKING = HOUR / 2;

/** No reminder is brought forward by more than this. */
export const MOST_HOURS_EARLY = 14;

interface Timing {
  leadHours: number[];
  zone: string;
}

export interface Awaited {
  start: number;
  /** When it got this time. Null if it was imported, and so had no confirmation. */
  settledAt: number | null;
  /** The last reminder of this time. */
  remindedAt: number | null;
}

/** One that falls in the night goes in the morning or, if that is too late, the evening before. */
export function reminderTime(start: number, leadHours: number, zone: string): number {
  const exact = start - leadHours * HOUR;
  const night = nightAround(exact, zone);
  if (!night) return exact;
  return night.end <= start - LEAST_NOTICE ? night.end : night.start - HOUR;
}

/** When the next reminder goes, which is `now` if it is due. One stands for all that are overdue. */
export function nextReminder(
  { start, settledAt, remindedAt }: Awaited,
  { leadHours, zone }: Timing,
  now: number,
): number | undefined {
  const after = Math.max((settledAt ?? -Infinity) + AFTER_BOOKING, remindedAt ?? -Infinity);
  const times = leadHours.map((hours) => reminderTime(start, hours, zone));
  const next = Math.min(...times.filter((time) => time > after));
  if (next === Infinity || now >= start) return undefined;
  if (next > now) return next;
  // After an outage, it waits for the morning if it can.
  const morning = nightAround(now, zone)?.end;
  return morning !== undefined && morning <= start - LEAST_NOTICE ? morning : now;
}
