// Appointments and sessions as the API gives them.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Session } from '../../../../shared/contract/calendar.ts';
import type { Appointment } from '../../../../shared/contract/diary.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { Db } from '../../../platform/database/database.ts';
import { paymentStatus } from './billing.ts';
import { SESSION_COLUMNS } from './columns.ts';
import { clientName, clientPhone, userName } from './fragments.ts';

const ATTENDEE_COLUMNS = [
  'appointments.id',
  'appointments.sessionId',
  'appointments.clientId',
  'appointments.status',
  'appointments.note',
  'appointments.seriesId',
  'appointments.clientReached',
  'appointments.importedHistory',
  'appointments.version',
  clientName.as('clientName'),
  clientPhone.as('clientPhone'),
  sql<boolean>`clients.medical_alerts is not null`.as('hasAlerts'),
  paymentStatus.as('paymentStatus'),
] as const;

const bookedOnline = sql<boolean>`exists (
  select from online_bookings where appointment_id = appointments.id)`;

function selectPlacements(db: Db) {
  return db
    .selectFrom('sessions')
    .innerJoin('services', 'services.id', 'sessions.serviceId')
    .innerJoin('memberships', 'memberships.id', 'sessions.practitionerId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .leftJoin('rooms', 'rooms.id', 'sessions.roomId')
    .select(SESSION_COLUMNS)
    .select([
      'sessions.start',
      'sessions.end',
      'sessions.squeezeIn',
      userName.as('practitionerName'),
    ])
    .select(['services.name as serviceName', 'services.colour', 'rooms.name as roomName']);
}

/** In the order of `ids`. */
export async function readAppointments(ctx: ClinicContext, ids: string[]): Promise<Appointment[]> {
  const rows = await selectPlacements(ctx.db)
    .innerJoin('appointments', 'appointments.sessionId', 'sessions.id')
    .innerJoin('clients', 'clients.id', 'appointments.clientId')
    .select(ATTENDEE_COLUMNS)
    .select(['appointments.caseId', bookedOnline.as('bookedOnline')])
    .select(['appointments.price', 'appointments.taxRate', 'appointments.createdAt'])
    .select([
      'cancelledAt as at',
      'cancelledBy as by',
      'cancellationReason as reason',
      'cancelledLate as late',
      'feeWaived',
    ])
    .where(isAmong('appointments.id', ids))
    .orderBy(sql`array_position(${ids}::uuid[], appointments.id)`)
    .execute();
  return rows.map(({ at, by, reason, late, feeWaived, ...appointment }) => ({
    ...appointment,
    cancellation:
      appointment.status === 'CANCELLED' ? { at: at!, by: by!, reason, late, feeWaived } : null,
  }));
}

export async function readOneAppointment(ctx: ClinicContext, id: string): Promise<Appointment> {
  const [appointment] = await readAppointments(ctx, [id]);
  if (!appointment) throw notFound('appointment');
  return appointment;
}

/** By start, each with its whole register. */
export async function readSessions(
  ctx: ClinicContext,
  condition: Expression<SqlBool>,
): Promise<Session[]> {
  const rows = await selectPlacements(ctx.db)
    .select(['sessions.id', 'sessions.live', 'sessions.version'])
    .where(condition)
    .orderBy('sessions.start')
    .orderBy('sessions.id')
    .execute();
  const sessions = new Map<string, Session>(rows.map((row) => [row.id, { ...row, attendees: [] }]));

  const attendees = await ctx.db
    .selectFrom('appointments')
    .innerJoin('clients', 'clients.id', 'appointments.clientId')
    .select(ATTENDEE_COLUMNS)
    .where(isAmong('appointments.sessionId', [...sessions.keys()]))
    .orderBy('clients.sortName')
    .orderBy('appointments.createdAt')
    .execute();
  for (const attendee of attendees) sessions.get(attendee.sessionId)!.attendees.push(attendee);
  return [...sessions.values()];
}
