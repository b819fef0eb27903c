import { Temporal } from 'temporal-polyfill';
import { dayAfter, daysBetween, weekdayOf } from '../../../shared/adherence/days.ts';
import { REPORT_LIMITS, STEPS, type Step } from '../../../shared/contract/reports.ts';
import type { Format } from '../../../shared/format.ts';

/** Both ends included. */
export interface Range {
  from: string;
  to: string;
}

/** The part of a day, week, month, quarter or year that is in a range. */
export interface Period extends Range {
  /** The date on which the whole of it starts. */
  key: string;
}

const DAYS_AT_LEAST: Record<Step, number> = { day: 1, week: 7, month: 28, quarter: 90, year: 365 };
const MONTHS: Partial<Record<Step, number>> = { month: 1, quarter: 3, year: 12 };
const EASY_TO_READ = 31;
const A_DAY = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;

/** The step that was asked for, or a longer one where that would give too many periods. */
export function stepFor({ from, to }: Range, asked?: Step): Step {
  const most = asked ? REPORT_LIMITS.groups - 2 : EASY_TO_READ;
  const days = daysBetween(from, to) + 1;
  const steps = STEPS.slice(STEPS.indexOf(asked ?? 'day'));
  return steps.find((step) => days / DAYS_AT_LEAST[step] <= most) ?? 'year';
}

function startOf(date: string, step: Step): string {
  const months = MONTHS[step];
  if (!months) return step === 'day' ? date : dayAfter(date, 1 - weekdayOf(date));
  const day = Temporal.PlainDate.from(date);
  return day.with({ month: day.month - ((day.month - 1) % months), day: 1 }).toString();
}

function nextStart(start: string, step: Step): string {
  const months = MONTHS[step];
  if (!months) return dayAfter(start, DAYS_AT_LEAST[step]);
  return Temporal.PlainDate.from(start).add({ months }).toString();
}

export function periodsOf({ from, to }: Range, step: Step): Period[] {
  const periods = [];
  for (let key = startOf(from, step); key <= to; key = nextStart(key, step)) {
    const last = dayAfter(nextStart(key, step), -1);
    periods.push({ key, from: key < from ? from : key, to: last < to ? last : to });
  }
  return periods;
}

/**
 * What a range is compared with: as many whole months before, or else as many days. One that runs
 * up to today from the first of a month, or from a Monday, meets the same part of those before.
 */
export function rangeBefore({ from, to }: Range, today: string): Range {
  const [first, last] = [Temporal.PlainDate.from(from), Temporal.PlainDate.from(to)];
  const endsMonth = last.day === last.daysInMonth;
  if (first.day === 1 && (endsMonth || to === today)) {
    const months = (last.year - first.year) * 12 + last.month - first.month + 1;
    const end = endsMonth ? first.subtract({ days: 1 }) : last.subtract({ months });
    return { from: first.subtract({ months }).toString(), to: end.toString() };
  }
  const days = daysBetween(from, to) + 1;
  const back = first.dayOfWeek === 1 && to === today ? Math.ceil(days / 7) * 7 : days;
  return { from: dayAfter(from, -back), to: dayAfter(to, -back) };
}

export function periodInWords({ key, from, to }: Period, step: Step, format: Format): string {
  if (from === to) return format.date(from, A_DAY);
  const isWhole = from === key && dayAfter(to) === nextStart(key, step);
  if (isWhole && step === 'year') return format.date(from, { year: 'numeric' });
  if (isWhole && step === 'month') return format.date(from, { month: 'long', year: 'numeric' });
  return `${format.date(from, { day: 'numeric', month: 'short' })} – ${format.date(to)}`;
}
