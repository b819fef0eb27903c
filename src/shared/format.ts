import { formatMoney } from './money.ts';

/** Dates, times and money as the clinic writes them, whatever the machine's zone and language. */
export interface Format {
  /** A YYYY-MM-DD date, or the clinic's date at an instant. */
  date: (dateOrInstant: string, options?: Intl.DateTimeFormatOptions) => string;
  time: (instant: string) => string;
  dateTime: (instant: string) => string;
  /** An HH:MM of the wall clock. */
  timeOfDay: (time: string) => string;
  money: (minorUnits: number) => string;
  number: (value: number) => string;
}

const DATE = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const TIME = { timeStyle: 'short' } as const;

// Making a formatter costs far more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

interface Region {
  locale: string;
  timeZone: string;
  currency: string;
}

export function formatFor({ locale, timeZone, currency }: Region): Format {
  function show(value: string, options: Intl.DateTimeFormatOptions): string {
    const key = JSON.stringify([locale, options]);
    const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(locale, options);
    formatters.set(key, formatter);
    return formatter.format(new Date(value));
  }
  // A bare date is parsed as midnight UTC, and must be shown there.
  const date: Format['date'] = (value, options = DATE) =>
    show(value, { ...options, timeZone: value.includes('T') ? timeZone : 'UTC' });
  const time: Format['time'] = (instant) => show(instant, { ...TIME, timeZone });

  return {
    date,
    time,
    dateTime: (instant) => `${date(instant, { ...DATE, weekday: 'short' })}, ${time(instant)}`,
    timeOfDay: (wallClock) => show(`2000-01-01T${wallClock}Z`, { ...TIME, timeZone: 'UTC' }),
    money: (minorUnits) => formatMoney(minorUnits, currency, locale),
    number: (value) => value.toLocaleString(locale, { maximumFractionDigits: 4 }),
  };
}
