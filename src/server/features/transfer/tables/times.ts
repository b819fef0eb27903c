import { isDayNumber, TIME_OF_DAY } from './dates.ts';

/** A workbook's time without a date stands on the day from which it counts. */
const DAY_ZERO = /^(?:1899-12-3[01]|1904-01-0[12])(?:T(.+))?$/;
const FRACTION_OF_A_DAY = /^0[.,]\d{3,}$/;
const CLOCK =
  /^(\d{1,2})(?:[:.h]?(\d\d)(?:[:.]?(\d\d)(?:[.,]\d+)?)?|h)?\s*(?:([ap])\.?\s?m\b\.?|uhr)?\s*(.*)$/i;
const OFFSET = /^(?:z|utc|gmt)?\s*(?:([+−-])(\d{1,2})(?::?(\d\d))?)?$/i;
const LONGEST_TIME = 80;

export interface ClockTime {
  /** Since midnight. */
  seconds: number;
  /** Minutes ahead of UTC, where it says so. */
  offset?: number;
  /** Such as BST, where it has one in place of an offset. */
  zoneName?: string;
  /** As in 2:30: on a 12-hour clock that has lost its "pm", it would be the afternoon. */
  mayBeAfternoon: boolean;
}

/** The date and the time in a cell, as text. Either may be empty. */
export function splitMoment(cell: string, isNumber = false): { date: string; time: string } {
  if (cell.length > LONGEST_TIME) return { date: cell, time: '' };
  const dayZero = DAY_ZERO.exec(cell);
  if (dayZero) return { date: '', time: dayZero[1] ?? '00:00' };
  if (FRACTION_OF_A_DAY.test(cell) || (isNumber && Number(cell) < 1))
    return { date: '', time: timeOfFraction(cell) };
  if (isDayNumber(cell)) return { date: cell, time: /[.,]/.test(cell) ? timeOfFraction(cell) : '' };
  if (/^(\d{1,4}|\d{1,2}\s?(h|uhr)|noon|midday|midnight)$/i.test(cell))
    return { date: '', time: cell };

  const spaced = ` ${cell}`;
  const at = spaced.search(TIME_OF_DAY);
  if (at < 0) return { date: cell, time: '' };
  // With seconds, 09:00-10:00 after a T is not taken for a range.
  const time = spaced
    .slice(at)
    .replace(/^T(\d\d:\d\d)-/, '$1:00-')
    .replace(/^\D+/, '');
  return { date: spaced.slice(0, at).trim(), time };
}

function timeOfFraction(cell: string): string {
  const minutes = Math.round((Number(cell.replace(',', '.')) % 1) * 24 * 60);
  return [Math.floor(minutes / 60), minutes % 60].map((n) => `${n}`.padStart(2, '0')).join(':');
}

/** `9:00-9:30` is two times. A time with seconds and then -08:00 has an offset. */
export function splitRange(time: string): [start: string, end?: string] {
  const [, start, end] = /^(.{1,10}?)\s*(?:[-–—]|to)\s*([1-9].*|0\d[:.h].*)$/i.exec(time) ?? [];
  if (!start || !end || /:\d\d:\d\d/.test(start)) return [time];
  const [from, to] = [readTime(start), readTime(end)];
  if (!from || !to) return [time];
  // In 7:00-7:45pm the pm is the start's too; in 11:30-12:15pm it is not.
  const inAfternoon = /^[^apm]+$/i.test(start) && /p\.?\s?m/i.test(end) && readTime(`${start}pm`);
  return [inAfternoon && inAfternoon.seconds < to.seconds ? `${start}pm` : start, end];
}

export function readTime(written: string): ClockTime | undefined {
  const text = written.replace(/^(12 ?)?(noon|midday)$/i, '12:00').replace(/^midnight$/i, '00:00');
  const [, hours, minutes = '0', seconds = '0', half, zone = ''] = CLOCK.exec(text) ?? [];
  if (!hours || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  if (half && Number(hours) > 12) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const time: ClockTime = {
    seconds: (hour * 60 + Number(minutes)) * 60 + Number(seconds),
    mayBeAfternoon: !half && /^[1-6]$/.test(hours),
  };
  if (time.seconds > 24 * 3600) return undefined;
  if (!zone) return time;

  const [isOffset, sign, ahead = '0', aheadMinutes = '0'] = OFFSET.exec(zone) ?? [];
  if (!isOffset) return /^[A-Z]{3,5}$/.test(zone) ? { ...time, zoneName: zone } : undefined;
  const offset = (Number(ahead) * 60 + Number(aheadMinutes)) * (sign === '+' ? 1 : -1);
  return Math.abs(offset) <= 14 * 60 ? { ...time, offset, mayBeAfternoon: false } : undefined;
}

/** `45`, `45 min`, `1h 30m`, `1.5 hours`, `1:30`, or a workbook's time. */
export function readMinutes(cell: string): number | undefined {
  const text = DAY_ZERO.exec(cell)?.[1] ?? cell;
  if (text.length > LONGEST_TIME) return undefined;
  const clock = /^(\d{1,2}):([0-5]\d)(:00)?$/.exec(text);
  if (clock) return Number(clock[1]) * 60 + Number(clock[2]);
  const [, hours, minutes] =
    /^(?:(\d+(?:[.,]\d+)?)\s*h(?:ours?|rs?)?\.?\s*)?(?:(\d+)(?:[.,]0+)?\s*(?:m|mins?|minutes?|minuten|')?\.?)?$/i.exec(
      text,
    ) ?? [];
  const total = Number((hours ?? '0').replace(',', '.')) * 60 + Number(minutes ?? 0);
  return (hours ?? minutes) && Number.isInteger(total) ? total : undefined;
}
