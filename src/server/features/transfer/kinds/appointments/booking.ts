// What a row or a calendar's event comes to, whichever it was.
import { STATUS_NAMES, type Status } from '../../../../../shared/appointment-status.ts';
import type { Format } from '../../../../../shared/format.ts';
import { LIMITS } from '../../../../../shared/limits.ts';
import type { OnCase } from '../../records/links.ts';
import { recognisePerson } from '../../records/name-matches.ts';
import { RowFault } from '../../records/record-row.ts';
import type { Surroundings } from '../../records/surroundings.ts';
import { DAY, MINUTE } from '../../tables/zones.ts';

interface Placed {
  practitionerId: string;
  start: string;
  end: string;
  note?: string;
}

export interface Visit extends Placed, OnCase {
  is: 'visit';
  /** A service is added for a name that none has. */
  serviceName: string;
  status?: Status;
  price?: number;
  bookedAt?: string;
  cancelledAt?: string;
  cancellationReason?: string;
  /** What the occurrences of a series share. */
  series?: string;
  assumed: { isOver: boolean; wantsReminders: boolean; serviceId?: string };
}

/** Time that is taken, but not by a client. */
export interface Block extends Placed {
  is: 'break' | 'block';
  assumed?: undefined;
}

export type Booking = Visit | Block;

const UNNAMED_SERVICE = 'Imported appointment';
export const USUAL_MINUTES = 30;

export function fitsAVisit({ start, end }: { start: number; end: number }): boolean {
  return end - start <= LIMITS.appointmentMinutes * MINUTE;
}

export function spanOf(start: number, end: number): Pick<Placed, 'start' | 'end'> {
  if (end <= start) throw new RowFault('It ends before it starts, or as it starts.');
  if (end - start > LIMITS.timeOffDays * DAY)
    throw new RowFault(`It lasts more than ${LIMITS.timeOffDays} days.`);
  return { start: new Date(start).toISOString(), end: new Date(end).toISOString() };
}

/** Where the diary has to put it under another name, `remark` keeps who it really was. */
export function practitionerFor(
  { practitioners, settings }: Surroundings,
  written: string,
  problems: string[],
): { practitionerId: string; remark?: string } {
  const { known, name, isFirst } = practitioners.match(written);
  if (!known) {
    throw new RowFault(
      name
        ? `“${name}” is not matched to a practitioner.`
        : 'No practitioner is named or chosen for it.',
    );
  }
  if (!name || recognisePerson([known], name)) return { practitionerId: known.id };
  if (isFirst && !settings.practitioners?.[name])
    problems.push(`“${name}” is not on the team, so their rows go to ${known.name}.`);
  return { practitionerId: known.id, remark: `With ${name} in the old system.` };
}

export function serviceFor(
  { services, settings }: Surroundings,
  written: string,
  problems: string[],
): { name: string; id?: string; minutes?: number } {
  const match = services.match(written);
  const name = match.known?.name ?? (match.name || UNNAMED_SERVICE);
  const known =
    match.known ?? (match.name ? undefined : settings.offered.find((each) => each.name === name));
  if (!known && match.isFirst && settings.services?.[match.name] === undefined)
    problems.push(`There is no service “${name}”, so it is added, as an archived one.`);
  return { name, id: known?.id, minutes: match.known?.durationMinutes };
}

export function assumedOf(
  { settings }: Surroundings,
  end: number,
  serviceId: string | undefined,
): Visit['assumed'] {
  return { isOver: end <= settings.now, wantsReminders: settings.reminders ?? true, serviceId };
}

/** Some systems have no status after "arrived", and a calendar has none at all. */
export function statusOf({ status, assumed }: Visit): Status {
  if (assumed.isOver && (!status || status === 'ARRIVED')) return 'COMPLETED';
  return status ?? 'BOOKED';
}

export function describeBooking(
  booking: Booking,
  format: Format,
  { settings }: Surroundings,
): Record<string, string | undefined> {
  const { start, end, practitionerId, note } = booking;
  const until = format.date(start) === format.date(end) ? format.time(end) : format.dateTime(end);
  const isVisit = booking.is === 'visit';
  return {
    When: `${format.dateTime(start)} – ${until}`,
    What: isVisit ? booking.serviceName : ['Blocked time', note].filter(Boolean).join(': '),
    With: settings.team.find(({ id }) => id === practitionerId)?.name,
    Status: isVisit ? STATUS_NAMES[statusOf(booking)] : undefined,
    Price: isVisit && booking.price !== undefined ? format.money(booking.price) : undefined,
  };
}

/** Cut to what its field holds, with a word about it. */
export function noteOf(
  parts: (string | undefined)[],
  is: Booking['is'],
  problems: string[],
): string | undefined {
  const most = is === 'visit' ? 2000 : 500;
  const note = parts.filter(Boolean).join('\n');
  if (note.length <= most) return note || undefined;
  if (is === 'visit') problems.push(`Its note was cut to ${most} characters.`);
  return `${note.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
