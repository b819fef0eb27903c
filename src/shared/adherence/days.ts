// Dates (YYYY-MM-DD) without Temporal, which is too heavy for the portal.
const DAY_MS = 86_400_000;

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function dayAfter(date: string, days = 1): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Monday is 1. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay() || 7;
}

/** Both ends included. */
export function datesFrom(from: string, to: string): string[] {
  const dates = [];
  for (let date = from, left = daysBetween(from, to); left >= 0; left--) {
    dates.push(date);
    // Every month has a 28th, and counting up to it is far quicker than asking `Date`.
    const day = Number(date.slice(8)) + 1;
    date = day > 28 ? dayAfter(date) : `${date.slice(0, 8)}${day < 10 ? '0' : ''}${day}`;
  }
  return dates;
}
