import { Temporal } from 'temporal-polyfill';

export interface Retention {
  retentionYears: number;
  retentionUntilAge: number;
}

/**
 * The first day on which a record may be erased: so many years after its last entry, and not
 * before the client reaches a certain age, which protects the records of children.
 */
export function erasableFrom(
  { retentionYears, retentionUntilAge }: Retention,
  { lastEntry, dateOfBirth }: { lastEntry: string; dateOfBirth: string | null },
): string {
  const after = (date: string, years: number): string => {
    const day = Temporal.PlainDate.from(date);
    const later = day.add({ years });
    // From 29 February, the years are not full until 1 March.
    return (later.day < day.day ? later.add({ days: 1 }) : later).toString();
  };
  const byYears = after(lastEntry, retentionYears);
  const byAge = dateOfBirth ? after(dateOfBirth, retentionUntilAge) : byYears;
  return byAge > byYears ? byAge : byYears;
}
