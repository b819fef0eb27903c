import type { FieldOf } from '../../../../../shared/import-kinds.ts';
import type { Cells } from '../../records/cells.ts';
import {
  CLIENT_COLUMNS,
  clientClues,
  NAMES_A_CLIENT,
  readClient,
  type RowClient,
} from '../../records/client-cells.ts';
import { readInstant } from '../../records/read-moment.ts';
import { RowFault } from '../../records/record-row.ts';
import type { Reading, RowKind } from '../../records/row-kind.ts';
import { MINUTE } from '../../tables/zones.ts';
import {
  assumedOf,
  type Booking,
  describeBooking,
  fitsAVisit,
  noteOf,
  practitionerFor,
  serviceFor,
  spanOf,
  USUAL_MINUTES,
} from './booking.ts';
import { clientInTitle, serviceInTitle } from './read-title.ts';
import { readSpan } from './read-span.ts';
import { isDeleted, readStatus } from './read-status.ts';

type Field = FieldOf<'appointments'>;
type Span = ReturnType<typeof readSpan>;

export const appointmentRows: RowKind<Field, Booking> = {
  names: {
    ...CLIENT_COLUMNS,
    date: 'start date, day, visit date, datum',
    start:
      'start at, starts at, start time, starts, start date time, date time, date and time, time, from, begins, when, uhrzeit, beginn',
    endDate: 'finish date',
    end: 'end at, ends at, end time, ends, end date time, finish, finish time, to, until, ende',
    duration:
      'duration (min.), duration in minutes, duration minutes, duration mins, minutes, mins, length, length (min), dauer',
    allDay: 'all day event',
    practitioner:
      'practitioner name, staff member name, staff member, with, therapist, clinician, provider, physio, physiotherapist, staff',
    service:
      'service name, appointment type, appointment type name, treatment name, treatment, type',
    status: 'state, attendance, outcome',
    price: 'cost, fee, charge, amount',
    title: 'subject, summary, event',
    note: 'notes, notes text, description, comments, comment',
    isBreak: 'is break, blocked, unavailable',
    bookedAt: 'booked on, create date, created at, created, date created',
    cancelledAt: 'canceled at, cancelled on, cancellation time, cancelled, canceled',
    cancellationReason: 'cancelled reason, canceled reason, cancel reason, cancellation note',
    noShow: 'no show at, did not arrive, did not attend, dna',
    deleted: 'deleted at, archived at, archived',
    case: 'case id, case name, patient case, episode',
    oldId: 'id, guid, uid',
  },
  filler: /^(appointment|appt|booking)/,
  manyColumns: ['note'],
  needs: [{ what: 'the start', fields: ['start', 'date'] }],
  dates: ['date', 'start', 'endDate', 'end', 'bookedAt', 'cancelledAt'],
  amounts: ['price'],

  read(cells) {
    const span = readSpan(cells);
    const isBlock = span.isAllDay || cells.flag('isBreak');
    const holder = isBlock ? undefined : readHolder(cells);
    const identity = [
      holder?.asWritten,
      span.start,
      cells.first('practitioner')?.text ?? cells.layout.practitioners.idOf(''),
    ];
    if (isDeleted(cells)) return { client: holder?.client, identity, content: null };
    return { identity, ...(holder ? readVisit(cells, span, holder) : readBlock(cells, span)) };
  },

  describe: describeBooking,
};

function readHolder(cells: Cells<Field>): RowClient | undefined {
  if (clientClues(cells)) return readClient(cells);
  const title = cells.first('title')?.text;
  const client = title ? clientInTitle(cells.layout, { title }, cells.problems) : undefined;
  return client && { client, asWritten: title! };
}

function readVisit(
  cells: Cells<Field>,
  { start, end: given }: Span,
  { client }: RowClient,
): Omit<Reading<Booking>, 'identity'> {
  const { layout, problems } = cells;
  const title = cells.first('title')?.text;
  const said = {
    ...readStatus(cells),
    price: cells.amount('price'),
    bookedAt: readInstant(cells, 'bookedAt'),
    caseName: cells.text('case', 200),
  };
  const { practitionerId, remark } = practitionerFor(
    layout,
    cells.text('practitioner', 200) ?? '',
    problems,
  );
  const service = serviceFor(
    layout,
    cells.text('service', 199) ?? serviceInTitle(layout, title),
    problems,
  );
  const end = given ?? start + (service.minutes ?? USUAL_MINUTES) * MINUTE;
  if (!given && !service.minutes)
    problems.push(`It has no end, so it lasts ${USUAL_MINUTES} minutes.`);
  if (!fitsAVisit({ start, end }))
    throw new RowFault('An appointment lasts a day at most. Check its end.');

  const notes = [title, ...cells.all('note').map(({ text }) => text), remark];
  const content = {
    ...{ is: 'visit' as const, ...said, ...spanOf(start, end), practitionerId },
    serviceName: service.name,
    note: noteOf(notes, 'visit', problems),
    assumed: assumedOf(layout, end, service.id),
  };
  return { client, content };
}

function readBlock(cells: Cells<Field>, { start, end }: Span): Omit<Reading<Booking>, 'identity'> {
  if (readStatus(cells).status === 'CANCELLED') return { content: null };
  const { layout, problems } = cells;
  const { practitionerId } = practitionerFor(
    layout,
    cells.text('practitioner', 200) ?? '',
    problems,
  );
  const is = cells.flag('isBreak') ? 'break' : 'block';
  const hasClientColumn = [...NAMES_A_CLIENT.fields, 'title' as const].some((field) =>
    layout.columns.has(field),
  );
  const looksBooked = !hasClientColumn || cells.first('price') !== undefined;
  if (is === 'block' && looksBooked)
    problems.push('It names no client, so it becomes blocked time.');
  const notes = (['title', 'service', 'note'] as const).flatMap((field) => cells.all(field));
  if (!end) problems.push(`It has no end, so it lasts ${USUAL_MINUTES} minutes.`);
  const note = noteOf(
    notes.map(({ text }) => text),
    is,
    problems,
  );
  return {
    content: { is, practitionerId, note, ...spanOf(start, end ?? start + USUAL_MINUTES * MINUTE) },
  };
}
