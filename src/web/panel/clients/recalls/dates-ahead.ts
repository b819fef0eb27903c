import { Temporal } from 'temporal-polyfill';

const SPANS = {
  '1 week': { weeks: 1 },
  '1 month': { months: 1 },
  '3 months': { months: 3 },
  '6 months': { months: 6 },
  '1 year': { years: 1 },
};

/** The usual dates for a recall, by how far they are from `date`. */
export function datesAhead(date: string): Record<string, string> {
  const from = Temporal.PlainDate.from(date);
  return Object.fromEntries(
    Object.entries(SPANS).map(([words, span]) => [words, from.add(span).toString()]),
  );
}
