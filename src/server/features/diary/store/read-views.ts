// Appointments and sessions as the API gives them. The database writes the sessions' JSON: a day has
// hundreds, and reading their rows one by one would take the server's one thread longer.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Session } from '../../../../shared/contract/calendar.ts';
import type { Appointment } from '../../../../shared/contract/diary.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { asInstant, rowOf, rowsOf } from '../../../platform/database/rows.ts';
import { paymentStatus } from './billing.ts';
import { clientName, clientPhone, userName } from './fragments.ts';

const ATTENDEE = sql`
  appointments.id, appointments.client_id as "clientId", ${clientName} as "clientName",
  ${clientPhone} as "clientPhone", clients.medical_alerts is not null as "hasAlerts", appointments.status,
  ${paymentStatus} as "paymentStatus", appointments.imported_history as "importedHistory", appointments.note,
  appointments.series_id as "seriesId", appointments.client_reached as "clientReached", appointments.version`;
const ATTENDEES = sql`appointments join clients on clients.id = appointments.client_id`;

const PLACEMENT = sql`
  ${asInstant('sessions.start')} as start, ${asInstant('sessions.end')} as "end",
  sessions.buffer_before_minutes as "bufferBeforeMinutes", sessions.buffer_after_minutes as "bufferAfterMinutes",
  sessions.practitioner_id as "practitionerId", ${userName} as "practitionerName",
  sessions.service_id as "serviceId", services.name as "serviceName", services.colour,
  sessions.room_id as "roomId", rooms.name as "roomName", sessions.mode, sessions.capacity,
  sessions.squeeze_in as "squeezeIn"`;
const PLACEMENTS = sql`
  sessions join services on services.id = sessions.service_id
  join memberships on memberships.id = sessions.practitioner_id join users on users.id = memberships.user_id
  left join rooms on rooms.id = sessions.room_id`;

/** In the order of `ids`. */
export function readAppointments(ctx: ClinicContext, ids: string[]): Promise<Appointment[]> {
  return rowsOf(
    ctx,
    sql`
      select ${ATTENDEE}, ${PLACEMENT}, appointments.session_id, appointments.case_id, appointments.price,
        appointments.tax_rate, appointments.created_at,
        exists (select from online_bookings where appointment_id = appointments.id) as booked_online,
        case when appointments.status = 'CANCELLED' then json_build_object('at', ${asInstant('cancelled_at')},
          'by', cancelled_by, 'reason', cancellation_reason, 'late', cancelled_late, 'feeWaived', fee_waived
        ) end as cancellation
      from ${ATTENDEES}, ${PLACEMENTS}
      where sessions.id = appointments.session_id and ${isAmong('appointments.id', ids)}
      order by array_position(${ids}::uuid[], appointments.id)`,
  );
}

export async function readOneAppointment(ctx: ClinicContext, id: string): Promise<Appointment> {
  const [appointment] = await readAppointments(ctx, [id]);
  if (!appointment) throw notFound('appointment');
  return appointment;
}

/** A JSON array of `Session`s: by start, each with its whole register. */
export async function readSessionsAsJson(
  ctx: ClinicContext,
  condition: Expression<SqlBool>,
): Promise<string> {
  const { sessions } = await rowOf<{ sessions: string }>(
    ctx,
    sql`
      select to_json(array(select listed from (
        select ${PLACEMENT}, sessions.id, sessions.live, sessions.version,
          array(select attendee from (
            select ${ATTENDEE} from ${ATTENDEES} where appointments.session_id = sessions.id
            order by clients.sort_name, appointments.created_at) as attendee) as attendees
        from ${PLACEMENTS} where ${condition} order by sessions.start, sessions.id
      ) as listed))::text as sessions`,
  );
  return sessions;
}

export async function readSessions(
  ctx: ClinicContext,
  condition: Expression<SqlBool>,
): Promise<Session[]> {
  return JSON.parse(await readSessionsAsJson(ctx, condition)) as Session[];
}
