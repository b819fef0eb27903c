import { sql } from 'kysely';
import type { FigureDefinition, ReportDefinition } from '../definition.ts';
import { BY_PERIOD, BY_PRACTITIONER, BY_SERVICE, byText, isChosen, nameIn } from '../parts.ts';
import { APPOINTMENT_COLUMNS, bookings, BY_WEEKDAY, MISSED } from './bookings.ts';

const KINDS = {
  inTime: 'Cancelled in time',
  late: 'Cancelled late',
  byClinic: 'Cancelled by the clinic',
  noShows: 'No-show',
};

function counted(kind: keyof typeof KINDS, label: string, definition: string): FigureDefinition {
  return { label, kind: 'count', better: 'down', among: `kind = '${kind}'`, definition };
}

export const cancellations: ReportDefinition = {
  title: 'Cancellations and no-shows',
  area: 'Diary',
  summary: 'The appointments that did not happen, and why.',
  filters: ['practitionerId', 'serviceId'],
  figures: {
    missed: {
      label: 'Not kept',
      kind: 'count',
      better: 'down',
      definition:
        'Cancellations and no-shows, by the day of the appointment. A booking that was undone as a mistake, or taken out of its series, is left out.',
    },
    inTime: counted('inTime', 'In time', 'Cancelled by the client, with the notice asked for.'),
    late: counted('late', 'Late', 'Cancelled by the client at short notice, fee or no fee.'),
    byClinic: counted('byClinic', 'By the clinic', 'Cancelled by the clinic.'),
    noShows: counted('noShows', 'No-shows', 'The client did not come, and had not cancelled.'),
  },
  groupings: {
    reason: byText('Reason', 'reason', 'No reason given'),
    period: BY_PERIOD,
    practitioner: BY_PRACTITIONER,
    service: BY_SERVICE,
    weekday: BY_WEEKDAY,
    client: {
      label: 'Client',
      key: 'client_id',
      name: nameIn('payers', 'group_key'),
      namesClients: true,
    },
  },
  columns: [
    ...APPOINTMENT_COLUMNS,
    { label: 'What happened', kind: 'text', value: 'kind', names: KINDS },
    { label: 'Reason', kind: 'text', value: `case when status = 'CANCELLED' then reason end` },
  ],
  // A no-show may still carry the reason of a cancellation that was taken back.
  rows: (ctx, question) => sql`
    select *, case when status = 'NO_SHOW' then 'No-show' else cancellation_reason end as reason,
      case when status = 'NO_SHOW' then 'noShows' when cancelled_by = 'CLINIC' then 'byClinic'
        when cancelled_late then 'late' else 'inTime' end as kind
    from ${bookings(ctx, question)} b where ${sql.raw(MISSED)} and ${isChosen(question)}`,
};
