import { badInput } from '../../../../shared/errors.ts';
import { type Booking, describeBooking } from '../kinds/appointments/booking.ts';
import type { ClientIndex } from '../records/client-index.ts';
import { BLANK_SUMMARY, type ReadRecords } from '../records/read-records.ts';
import { type ReadRow, sampleOf } from '../records/read-rows.ts';
import { rowOrFault } from '../records/record-row.ts';
import type { RecordSettings } from '../records/record-settings.ts';
import { type Surroundings, surroundingsOf } from '../records/surroundings.ts';
import { readText } from '../tables/read-text.ts';
import { assertRowCount, unreadable } from '../tables/table.ts';
import { calendarZones } from './calendar-zones.ts';
import { eventRow } from './event-rows.ts';
import type { Bounds } from './follow-rule.ts';
import { type Occurrence, occurrencesOf, placeOf, placedByDay } from './occurrences.ts';
import { type CalendarEvent, readEvent } from './read-event.ts';
import { splitCalendar } from './split-calendar.ts';

type Row = ReadRow<Booking>;

const NO_PRACTITIONER = 'A calendar names no practitioner. Say whose it is with practitionerId.';

/** One row for each occurrence, under the line on which its event begins. */
export function readCalendar(
  bytes: Buffer,
  settings: RecordSettings,
  clients: ClientIndex,
): ReadRecords {
  const parts = splitCalendar(readText(bytes, settings.encoding));
  if (parts.events.length === 0) throw unreadable('The calendar has no events.');
  const around = surroundingsOf(settings, clients, false);
  const zones = calendarZones(parts, around.zone);
  const bounds = { ...settings, home: zones.home };

  const rows: Row[] = [];
  const byUid = new Map<string, CalendarEvent[]>();
  for (const part of parts.events) {
    const event = rowOrFault(part.line, () => readEvent(part, zones));
    if ('problems' in event) rows.push(event);
    else (byUid.get(event.uid) ?? byUid.set(event.uid, []).get(event.uid)!).push(event);
  }
  let isCut = false;
  for (const events of byUid.values()) {
    const series = readSeries(around, events, bounds);
    rows.push(...series.rows);
    isCut ||= series.cutAt === settings.until;
    assertRowCount(rows.length);
  }
  rows.sort((a, b) => a.line - b.line);

  const hasPractitioner = around.practitioners.idOf('');
  const summary = {
    ...BLANK_SUMMARY,
    format: 'calendar' as const,
    rows: rows.length,
    obstacle: hasPractitioner
      ? null
      : badInput('practitionerId', NO_PRACTITIONER, 'NO_PRACTITIONER').body,
    practitioners: around.practitioners.list(),
    services: around.services.list(),
    until: isCut ? settings.until : null,
    freeEvents: [...byUid.values()].flat().filter(({ isFree }) => isFree).length,
    sample: sampleOf(rows, { describe: describeBooking }, around),
  };
  return { summary, rows };
}

/** The events that share a UID: a series and its changed occurrences, either of which may be missing. */
function readSeries(
  around: Surroundings,
  events: CalendarEvent[],
  bounds: Bounds,
): { rows: Row[]; cutAt?: string } {
  const newestFirst = events.toSorted((a, b) => b.sequence - a.sequence || b.line - a.line);
  const series = newestFirst.find(({ replaces }) => !replaces);
  const rows: Row[] = [];
  const changed = new Map<string, Occurrence>();
  for (const event of newestFirst.filter((each) => each !== series)) {
    const { replaces, start, line } = event;
    const place = replaces && placeOf(replaces, series?.start ?? replaces, bounds.home);
    if (place && !changed.has(place)) changed.set(place, { event, start, place });
    else
      rows.push({
        line,
        problems: ['The file has a newer version of this event, with the same UID.'],
      });
  }

  const changes = [...changed.values()].map(({ event }) => event);
  const own = series && rowOrFault(series.line, () => occurrencesOf(series, changes, bounds));
  if (own && 'problems' in own) rows.push(own);
  const { occurrences = [], cutAt } = own && 'occurrences' in own ? own : {};

  // What holds for every occurrence is said once.
  const said = new Set<string>();
  for (const occurrence of placedByDay([...occurrences, ...changed.values()], series?.start)) {
    const row: Row = rowOrFault(occurrence.event.line, () => eventRow(around, occurrence));
    if (cutAt && row.record?.content)
      row.problems.push(
        `It repeats on past ${around.format.date(cutAt)}, and is imported up to that day.`,
      );
    rows.push({
      ...row,
      problems: row.problems.filter((text) => !said.has(text) && said.add(text)),
    });
  }
  return { rows, cutAt };
}
