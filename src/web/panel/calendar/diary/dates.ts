import { Temporal } from 'temporal-polyfill';
import { daysBetween, weekdayOf } from '../../../../shared/adherence/days.ts';
import { addDays } from '../../../../shared/time.ts';

export const VIEWS = ['day', 'rooms', 'week', 'month', 'agenda'] as const;
export type View = (typeof VIEWS)[number];

export const VIEW_NAMES: Record<View, string> = {
  day: 'Day',
  rooms: 'Rooms',
  week: 'Week',
  month: 'Month',
  agenda: 'Agenda',
};

type LocaleWithWeek = Intl.Locale & { getWeekInfo?: () => { firstDay: number } };

/** The weekday that starts a week where the clinic is; Monday, if the browser cannot say. */
export function firstWeekdayIn(locale: string): number {
  const known: LocaleWithWeek = new Intl.Locale(locale);
  return known.getWeekInfo?.().firstDay ?? 1;
}

function daysFrom(first: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => addDays(first, index));
}

function startOfWeek(date: string, firstWeekday: number): string {
  return addDays(date, -((weekdayOf(date) - firstWeekday + 7) % 7));
}

export function weekOf(date: string, firstWeekday: number): string[] {
  return daysFrom(startOfWeek(date, firstWeekday), 7);
}

/** The whole weeks that hold a date's month. */
export function weeksOfMonth(date: string, firstWeekday: number): string[] {
  const first = Temporal.PlainDate.from(date).with({ day: 1 });
  const start = startOfWeek(first.toString(), firstWeekday);
  return daysFrom(start, Math.ceil((first.since(start).days + first.daysInMonth) / 7) * 7);
}

/** The dates that a view shows around a date. */
export function datesShown(view: View, date: string, firstWeekday: number): string[] {
  if (view === 'week') return weekOf(date, firstWeekday);
  return view === 'month' ? weeksOfMonth(date, firstWeekday) : [date];
}

/** The date one page back (-1) or forward (1). */
export function turnPage(view: View, date: string, direction: -1 | 1): string {
  const unit = view === 'month' ? 'months' : view === 'week' ? 'weeks' : 'days';
  return Temporal.PlainDate.from(date)
    .add({ [unit]: direction })
    .toString();
}

export function sameMonth(a: string, b: string): boolean {
  return a.slice(0, 7) === b.slice(0, 7);
}

/** The first date on `date`'s weekday that comes after both it and `today`. */
export function sameWeekdayAfter(date: string, today: string): string {
  const weeksPast = Math.max(Math.floor(daysBetween(date, today) / 7), 0);
  return addDays(date, (weeksPast + 1) * 7);
}
