import { sql } from 'kysely';
import type { ReportDefinition } from '../definition.ts';
import { BY_PERIOD, BY_PRACTITIONER, BY_SERVICE, isChosen } from '../parts.ts';
import { APPOINTMENT_COLUMNS, ATTENDED, bookings, BY_WEEKDAY, STATUS } from './bookings.ts';

export const appointments: ReportDefinition = {
  title: 'Appointments',
  area: 'Diary',
  summary: 'How many were booked, and what became of them.',
  filters: ['practitionerId', 'serviceId'],
  figures: {
    booked: {
      label: 'Appointments',
      kind: 'count',
      better: 'up',
      definition:
        'Appointments that start in the range, whatever became of them. Each place in a class is one. A booking that was undone as a mistake, or taken out of its series, is none.',
    },
    attended: {
      label: 'Attended',
      kind: 'count',
      better: 'up',
      among: ATTENDED,
      definition: 'Appointments marked Arrived or Completed.',
    },
    open: {
      label: 'Still booked',
      kind: 'count',
      among: `status in ('BOOKED', 'CONFIRMED')`,
      definition: 'Appointments that are still to come, or that nobody has marked since.',
    },
    cancelled: {
      label: 'Cancelled',
      kind: 'share',
      unit: 'appointments',
      better: 'down',
      is: `status = 'CANCELLED'`,
      definition: 'The share of all appointments that the client or the clinic cancelled.',
    },
    noShows: {
      label: 'No-shows',
      kind: 'share',
      unit: 'expected',
      better: 'down',
      among: `${ATTENDED} or status = 'NO_SHOW'`,
      is: `status = 'NO_SHOW'`,
      definition: 'No-shows, as a share of the appointments that were attended or were no-shows.',
    },
    clients: {
      label: 'Clients seen',
      kind: 'count',
      better: 'up',
      distinct: 'client_id',
      among: ATTENDED,
      definition:
        'Clients who attended at least once. One client can be in several rows, and is in the total once.',
    },
  },
  groupings: {
    period: BY_PERIOD,
    practitioner: BY_PRACTITIONER,
    service: BY_SERVICE,
    weekday: BY_WEEKDAY,
  },
  columns: [...APPOINTMENT_COLUMNS, STATUS],
  rows: (ctx, question) =>
    sql`select * from ${bookings(ctx, question)} b where ${isChosen(question)}`,
};
