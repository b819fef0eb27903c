import { Temporal } from 'temporal-polyfill';

export interface Range {
  from: string;
  to: string;
}

export const USUAL_RANGE = 'Last 12 weeks';

/** The ranges that have names, as of the clinic's today. */
export function namedRanges(today: string): Record<string, Range> {
  const day = Temporal.PlainDate.from(today);
  const monday = day.subtract({ days: day.dayOfWeek - 1 });
  const month = day.with({ day: 1 });
  const quarter = month.subtract({ months: (month.month - 1) % 3 });
  const year = month.with({ month: 1 });
  const soFar = (from: Temporal.PlainDate): Range => ({ from: from.toString(), to: today });
  const upTo = (next: Temporal.PlainDate, length: Temporal.DurationLike): Range => ({
    from: next.subtract(length).toString(),
    to: next.subtract({ days: 1 }).toString(),
  });
  return {
    [USUAL_RANGE]: soFar(monday.subtract({ weeks: 11 })),
    'This week': upTo(monday.add({ weeks: 1 }), { weeks: 1 }),
    'Last week': upTo(monday, { weeks: 1 }),
    'Month to date': soFar(month),
    'Last month': upTo(month, { months: 1 }),
    'Quarter to date': soFar(quarter),
    'Last quarter': upTo(quarter, { months: 3 }),
    'Year to date': soFar(year),
    'Last year': upTo(year, { years: 1 }),
    'Last 12 months': soFar(month.subtract({ months: 11 })),
  };
}
