import {
  assumedOf,
  type Booking,
  fitsAVisit,
  noteOf,
  practitionerFor,
  serviceFor,
  spanOf,
  USUAL_MINUTES,
} from '../kinds/appointments/booking.ts';
import { clientInTitle, serviceInTitle } from '../kinds/appointments/read-title.ts';
import type { ReadRow } from '../records/read-rows.ts';
import { keyOf } from '../records/record-row.ts';
import type { Surroundings } from '../records/surroundings.ts';
import { DAY, describeDoubt, MINUTE } from '../tables/zones.ts';
import type { Occurrence } from './occurrences.ts';

/** An occurrence as an appointment, if it names one client, or else as blocked time. */
export function eventRow(around: Surroundings, occurrence: Occurrence): ReadRow<Booking> {
  const { event, place } = occurrence;
  const { line, title, description, uid } = event;
  const problems: string[] = [];
  const { practitionerId } = practitionerFor(around, '', problems);
  const { start, end } = timesOf(around, occurrence, problems);
  const placed = { practitionerId, ...spanOf(start, end) };
  // One meeting may stand in the calendars of several practitioners.
  const key = keyOf('appointments', [uid, place, practitionerId]);

  const couldBeVisit = !occurrence.start.isDate && fitsAVisit({ start, end });
  const client = couldBeVisit ? clientInTitle(around, event, problems) : undefined;
  if (!client) {
    const isLeftOut = event.isCancelled || (event.isFree && around.settings.onlyBusy);
    const note = noteOf([title, description], 'block', problems);
    const content = isLeftOut ? null : { is: 'block' as const, ...placed, note };
    return { line, problems, record: { key, clientId: null, content } };
  }

  const service = serviceFor(around, serviceInTitle(around, title), problems);
  const content: Booking = {
    ...{ is: 'visit', ...placed, serviceName: service.name },
    note: noteOf([title, description], 'visit', problems),
    status: event.isCancelled ? 'CANCELLED' : undefined,
    series: place ? keyOf('series', [uid]) : undefined,
    assumed: assumedOf(around, end, service.id),
  };
  return { line, problems, client, record: { key, clientId: client.id, content } };
}

/** A whole day is the clinic's, wherever the calendar was kept. */
function timesOf(
  around: Surroundings,
  { event: { length }, start: { wall, isDate, zone: own } }: Occurrence,
  problems: string[],
): { start: number; end: number } {
  const zone = isDate ? around.zone : own;
  const { at: start, doubt } = zone(wall);
  if (doubt && !isDate) problems.push(describeDoubt(wall, doubt));
  if (length.days !== 0 || length.exact !== 0)
    return { start, end: zone(wall + length.days * DAY).at + length.exact };
  problems.push(`It has no length, so it lasts ${USUAL_MINUTES} minutes.`);
  return { start, end: start + USUAL_MINUTES * MINUTE };
}
