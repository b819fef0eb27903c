import { dateInZone } from '../../../../shared/time.ts';
import { type ClockTime, readTime, splitMoment } from '../tables/times.ts';
import { DAY, describeDoubt, isCalled, MINUTE } from '../tables/zones.ts';
import { type Cell, type Cells, faultIn } from './cells.ts';

export function timeIn(cell: Cell, text: string): ClockTime {
  const time = readTime(text);
  if (!time) throw faultIn(cell, 'has no time of day that can be read');
  return time;
}

/** A time without an offset is on the clinic's clock. `doubts` hears of one at a clock change. */
export function instantOf<Field extends string>(
  { layout: { zone, settings } }: Cells<Field>,
  cell: Cell,
  { date, time }: { date: string; time: ClockTime },
  doubts: string[] = [],
): number {
  const wall = Date.parse(date) + time.seconds * 1000;
  if (time.offset !== undefined) return wall - time.offset * MINUTE;
  const { at, doubt } = zone(wall);
  if (!time.zoneName) {
    if (doubt) doubts.push(describeDoubt(wall, doubt));
    return at;
  }
  // Where the clocks show a time twice, the zone's name tells which is meant.
  const readings = doubt === 'repeated' ? [at, zone(wall + DAY).at - DAY] : [at];
  const meant = readings.find((reading) => isCalled(settings.timeZone, time.zoneName!, reading));
  if (meant !== undefined) return meant;
  throw faultIn(
    cell,
    `is in ${time.zoneName}, which is not the clinic’s zone then. Write its offset, such as +10:00`,
  );
}

/** A date with or without a time. Without, it is the start of that day. */
export function readInstant<Field extends string>(
  cells: Cells<Field>,
  field: Field,
): string | undefined {
  const cell = cells.first(field);
  if (!cell) return undefined;
  const parts = splitMoment(cell.text, cell.isNumber);
  const moment = {
    date: cells.dateIn(cell, parts.date),
    time: timeIn(cell, parts.time || '00:00'),
  };
  return new Date(instantOf(cells, cell, moment)).toISOString();
}

/** A day that has come. A time in UTC may fall on another day at the clinic. */
export function readDay<Field extends string>(
  cells: Cells<Field>,
  field: Field,
): string | undefined {
  const cell = cells.first(field);
  if (!cell) return undefined;
  const { timeZone, today } = cells.layout.settings;
  const hasOffset = readTime(splitMoment(cell.text).time)?.offset !== undefined;
  const day = hasOffset ? dateInZone(readInstant(cells, field)!, timeZone) : cells.date(field)!;
  if (day > today) throw faultIn(cell, 'is in the future');
  return day;
}
