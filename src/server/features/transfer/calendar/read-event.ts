import ICAL from 'ical.js';
import { RowFault } from '../records/record-row.ts';
import { cleanCell } from '../tables/clean-cell.ts';
import { excerpt } from '../tables/table.ts';
import { DAY, UTC, type Zone } from '../tables/zones.ts';
import type { CalendarZones } from './calendar-zones.ts';
import { parsePart, type Part } from './split-calendar.ts';

/** A time as the file has it. */
export interface Stamp {
  wall: number;
  zone: Zone;
  isDate: boolean;
  floats: boolean;
}

export interface CalendarEvent {
  line: number;
  uid: string;
  sequence: number;
  title: string;
  description: string;
  emails: string[];
  isCancelled: boolean;
  isFree: boolean;
  start: Stamp;
  /** Whole days, which follow the wall clock, and then milliseconds, which do not. */
  length: { days: number; exact: number };
  rules: string[];
  added: Stamp[];
  excepted: Stamp[];
  /** Of a changed occurrence: where its series puts it. */
  replaces?: Stamp;
  alsoFollowing: boolean;
}

export const instantOf = ({ zone, wall }: Stamp): number => zone(wall).at;

export function readEvent(part: Part, zones: CalendarZones): CalendarEvent {
  const event = parsePart(part);
  const text = (name: string): string => {
    const value = (event.getFirstProperty(name)?.toJSON() as unknown[] | undefined)?.[3];
    return typeof value === 'string' || typeof value === 'number' ? cleanCell(`${value}`) : '';
  };
  const stamps = (name: string): Stamp[] =>
    event.getAllProperties(name).flatMap((property) => stampsOf(property, zones));

  const [start] = stamps('dtstart');
  if (!start) throw new RowFault('The event has no start.');
  const title = text('summary');
  const addresses = (name: string): string[] => event.getAllProperties(name).map(addressOf);
  return {
    ...{ line: part.line, title, start },
    uid: text('uid') || `${title} ${start.wall}`,
    sequence: Number(text('sequence')) || 0,
    description: text('description'),
    emails: addresses('attendee').filter((email) => !addresses('organizer').includes(email)),
    isCancelled: text('status').toUpperCase() === 'CANCELLED',
    isFree: text('transp').toUpperCase() === 'TRANSPARENT',
    length: lengthOf(start, stamps('dtend')[0], text('duration')),
    rules: event
      .getAllProperties('rrule')
      .map((rule) => rule.toICALString().replace(/\s|^[^:]*:/g, '')),
    added: stamps('rdate'),
    excepted: stamps('exdate'),
    replaces: stamps('recurrence-id')[0],
    alsoFollowing:
      event.getFirstProperty('recurrence-id')?.getParameter('range') === 'THISANDFUTURE',
  };
}

function stampsOf(property: ICAL.Property, zones: CalendarZones): Stamp[] {
  const name = property.getFirstParameter('tzid') as string | undefined;
  // A period is a pair, whose start counts.
  const values = (property.toJSON() as unknown[])
    .slice(3)
    .map((value) => String([value].flat()[0]));
  return values.map((value) => {
    const stamp = readStamp(value.replace(/[-:]/g, ''), () => zones.of(name));
    if (stamp) return { ...stamp, floats: stamp.floats && !name };
    throw new RowFault(`${property.name.toUpperCase()} “${excerpt(value)}” is not a real time.`);
  });
}

/** `20270301`, `20270301T090000` or `20270301T090000Z`. */
export function readStamp(written: string, zone: () => Zone): Stamp | undefined {
  const [, day, time, utc] = /^((?:19|20|21)\d{6})T?(\d{6}|\d{4})?(Z)?$/.exec(written) ?? [];
  if (!day) return undefined;
  const date = day.replace(/(....)(..)(..)/, '$1-$2-$3');
  const wall = Date.parse(`${date}T${(time ?? '').padEnd(6, '0').replace(/(..)(..)/, '$1:$2:')}Z`);
  if (Number.isNaN(wall) || !new Date(Date.parse(date)).toISOString().startsWith(date))
    return undefined;
  return { wall, isDate: !time, floats: !utc, zone: utc || !time ? UTC : zone() };
}

function lengthOf(start: Stamp, end: Stamp | undefined, duration: string): CalendarEvent['length'] {
  if (end && start.isDate) return { days: Math.ceil((end.wall - start.wall) / DAY) || 1, exact: 0 };
  if (end) {
    const zone = end.floats ? start.zone : end.zone;
    return { days: 0, exact: zone(end.wall).at - instantOf(start) };
  }
  if (!duration) return { days: start.isDate ? 1 : 0, exact: 0 };
  if (!/^\+?P(?=.*\d)(\d{1,3}W)?(\d{1,4}D)?(T(\d{1,5}H)?(\d{1,7}M)?(\d{1,8}S)?)?$/.test(duration))
    throw new RowFault(`DURATION “${excerpt(duration)}” is not a length of time.`);
  const { weeks, days, hours, minutes, seconds } = ICAL.Duration.fromString(duration);
  return { days: weeks * 7 + days, exact: ((hours * 60 + minutes) * 60 + seconds) * 1000 };
}

function addressOf(person: ICAL.Property): string {
  const value = String((person.toJSON() as unknown[])[3]);
  const email = (person.getFirstParameter('email') as string | undefined) ?? value;
  return email.replace(/^mailto:/i, '').toLowerCase();
}
