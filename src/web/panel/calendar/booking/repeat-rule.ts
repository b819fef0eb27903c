export interface Repeat {
  /** 0 does not repeat. */
  everyWeeks: number;
  days: number[];
  ends: 'count' | 'date';
  count?: number | null;
  until?: string | null;
}

const DAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

/** The iCalendar rule for what the repeat fields hold, once they describe a whole series. */
export function repeatRule(repeat: Repeat): string | undefined {
  const { everyWeeks, days, ends, count, until } = repeat;
  const end =
    ends === 'count' ? count && `COUNT=${count}` : until && `UNTIL=${until.replaceAll('-', '')}`;
  if (everyWeeks === 0 || days.length === 0 || !end) return undefined;
  const codes = DAY_CODES.filter((_, index) => days.includes(index + 1));
  return `FREQ=WEEKLY;INTERVAL=${everyWeeks};BYDAY=${codes.join(',')};${end}`;
}
