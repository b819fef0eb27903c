import { CalendarDate } from '../../shared/contract/fields.ts';

type Part = 'year' | 'month' | 'day';

const HINTS: Record<string, string> = { year: 'yyyy', month: 'mm', day: 'dd' };

function numericParts(date: string, locale: string): Intl.DateTimeFormatPart[] {
  return new Intl.DateTimeFormat(locale, {
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    timeZone: 'UTC',
    calendar: 'gregory',
    numberingSystem: 'latn',
  }).formatToParts(new Date(date));
}

/** A YYYY-MM-DD date as it is typed in the locale. */
export function dateAsTyped(date: string, locale: string): string {
  return numericParts(date, locale)
    .map(({ value }) => value)
    .join('');
}

/** Such as dd/mm/yyyy. */
export function dateHint(locale: string): string {
  return numericParts('2000-01-01', locale)
    .map(({ type, value }) => HINTS[type] ?? value)
    .join('');
}

/**
 * Reads a date typed in the locale's order, or year first, into YYYY-MM-DD; null if it is none.
 * A two-digit year is the latest one that is not after `latestYear`.
 */
export function parseTypedDate(typed: string, locale: string, latestYear: number): string | null {
  const localOrder = numericParts('2000-01-01', locale).flatMap(({ type }) =>
    type in HINTS ? [type as Part] : [],
  );
  const unseparated =
    localOrder[0] === 'year' ? /^(\d{4})(\d\d)(\d\d)$/ : /^(\d\d)(\d\d)(\d{4}|\d\d)$/;
  const numbers = unseparated.exec(typed.trim())?.slice(1) ?? typed.match(/\d+/g) ?? [];
  if (numbers.length !== 3 || /[a-z]/i.test(typed)) return null;

  const order: Part[] = numbers[0]?.length === 4 ? ['year', 'month', 'day'] : localOrder;
  const part = (name: Part): string => numbers[order.indexOf(name)] ?? '';
  const year =
    part('year').length === 2
      ? latestYear - ((latestYear - Number(part('year'))) % 100)
      : part('year');
  const date = `${year}-${part('month').padStart(2, '0')}-${part('day').padStart(2, '0')}`;
  return CalendarDate.safeParse(date).success ? date : null;
}
