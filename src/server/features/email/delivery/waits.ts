import type { Temporal } from 'temporal-polyfill';

export const DAYS_OF_TRYING = 3;
const LONGEST_WAIT_SECONDS = 600;

export function giveUpTime(now: Temporal.Instant): string {
  return now.add({ hours: DAYS_OF_TRYING * 24 }).toString();
}

/** The waits double from 5 seconds, and stay short enough for a reminder to be of use. */
export function nextTryTime(now: Temporal.Instant, tries: number): Temporal.Instant {
  return now.add({ seconds: Math.min(5 * 2 ** (tries - 1), LONGEST_WAIT_SECONDS) });
}
