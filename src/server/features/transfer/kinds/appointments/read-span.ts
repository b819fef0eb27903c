import type { FieldOf } from '../../../../../shared/import-kinds.ts';
import { type Cell, type Cells, faultIn } from '../../records/cells.ts';
import { instantOf, timeIn } from '../../records/read-moment.ts';
import { splitMoment, splitRange } from '../../tables/times.ts';
import { DAY, dateOf, MINUTE } from '../../tables/zones.ts';

type Row = Cells<FieldOf<'appointments'>>;

/** A date and a time, which may stand in one cell or in two. */
interface Written {
  date?: string;
  time?: { cell: Cell; text: string };
}

/** The longest that an appointment can be whose end has no date and is earlier than its start. */
const OVERNIGHT = 8 * 60 * MINUTE;

/** The end is undefined where the row gives none. */
export function readSpan(cells: Row): { start: number; end?: number; isAllDay: boolean } {
  const from = written(cells, cells.first('start'), cells.first('date'));
  const to = written(cells, cells.first('end'), cells.first('endDate'));
  const date =
    from.date ?? cells.missing(cells.layout.columns.has('date') ? 'date' : 'start', 'date');
  if (cells.flag('allDay')) return { ...wholeDays(cells, date, to), isAllDay: true };

  const { cell, text } = from.time ?? cells.missing('start', 'time of day');
  const [first, second] = splitRange(text);
  const start = instantAt(cells, date, { cell, text: first });
  const endTime = to.time ?? (second ? { cell, text: second } : undefined);
  if (!endTime) {
    const minutes = cells.minutes('duration');
    return { start, end: minutes ? start + minutes * MINUTE : undefined, isAllDay: false };
  }
  const end = instantAt(cells, to.date ?? date, endTime);
  const isOvernight = !to.date && end < start && end + DAY - start <= OVERNIGHT;
  const nextDay = dateOf(Date.parse(date) + DAY);
  return { start, end: isOvernight ? instantAt(cells, nextDay, endTime) : end, isAllDay: false };
}

function written(cells: Row, ...among: (Cell | undefined)[]): Written {
  const found: Written = {};
  for (const cell of among.filter((each) => each !== undefined)) {
    const { date, time } = splitMoment(cell.text, cell.isNumber);
    if (date) found.date ??= cells.dateIn(cell, date);
    if (time) found.time ??= { cell, text: time };
  }
  return found;
}

function instantAt(cells: Row, date: string, { cell, text }: NonNullable<Written['time']>): number {
  const time = timeIn(cell, text);
  if (time.mayBeAfternoon && !cells.layout.has24HourClock)
    throw faultIn(cell, 'could be morning or afternoon. Add am or pm, or use the 24-hour clock');
  const isAtNight = time.offset === undefined && time.seconds >= 3600 && time.seconds < 5 * 3600;
  if (isAtNight && !/a\.?\s?m/i.test(text))
    cells.problems.push(`${cell.column} “${text}” was read as a time at night.`);
  return instantOf(cells, cell, { date, time }, cells.problems);
}

/** Outlook ends such an event at 00:00 of the next day; people give its last day. */
function wholeDays(cells: Row, date: string, to: Written): { start: number; end: number } {
  const [first, last] = [Date.parse(date), Date.parse(to.date ?? date)];
  const endsAtMidnight =
    last > first && to.time && timeIn(to.time.cell, to.time.text).seconds === 0;
  const { zone } = cells.layout;
  return { start: zone(first).at, end: zone(endsAtMidnight ? last : last + DAY).at };
}
