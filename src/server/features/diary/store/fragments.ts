import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { LIMITS } from '../../../../shared/limits.ts';
import { MINUTE, toIso, type Span } from '../rules/spans.ts';

export const LONGEST_SESSION = LIMITS.appointmentMinutes * MINUTE;
export const LONGEST_BUFFER = LIMITS.bufferMinutes * MINUTE;

export const appointmentIsLive = sql<SqlBool>`appointments.status not in ('CANCELLED', 'NO_SHOW')`;
export const clientName = sql<string>`concat_ws(' ', clients.first_name, clients.last_name)`;
export const clientPhone = sql<string | null>`coalesce(clients.phone, clients.other_phone)`;
export const userName = sql<string>`concat_ws(' ', users.first_name, users.last_name)`;

/** One whose client did not come stays in the diary, so that the mistake can be taken back. */
export function sessionIsShown(includeCancelled = false): RawBuilder<SqlBool> {
  return sql`(sessions.live or (
    select bool_or(${includeCancelled} or status = 'NO_SHOW') from appointments where session_id = sessions.id))`;
}

export function epochMs(column: string): RawBuilder<number> {
  return sql`round(date_part('epoch', ${sql.ref(column)}) * 1000)`;
}

/** The condition on `start` is the one that an index can serve. */
export function sessionEndsAfter(time: number): RawBuilder<SqlBool> {
  return sql`sessions.start > ${toIso(time - LONGEST_SESSION)} and sessions."end" > ${toIso(time)}`;
}

export function sessionOverlaps({ start, end }: Span): RawBuilder<SqlBool> {
  return sql`${sessionEndsAfter(start)} and sessions.start < ${toIso(end)}`;
}
