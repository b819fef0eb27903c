// What the reports on appointments and clients read of the diary.
import { sql } from 'kysely';
import { OWN_REASONS, STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import { WEEKDAY_NAMES } from '../../../../shared/hours.ts';
import { wallClockInstant } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { allOf } from '../../billing/index.ts';
import type { ColumnDefinition, GroupingDefinition, Sql } from '../definition.ts';
import { CLIENT, DATE, PRACTITIONER, SERVICE } from '../parts.ts';

export const ATTENDED = `status in ('ARRIVED', 'COMPLETED')`;
export const MISSED = `status in ('CANCELLED', 'NO_SHOW')`;

export const BY_WEEKDAY: GroupingDefinition = {
  label: 'Weekday',
  key: 'extract(isodow from date)::int',
  names: Object.fromEntries(WEEKDAY_NAMES.map((name, index) => [index + 1, name])),
};

export const APPOINTMENT_COLUMNS: ColumnDefinition[] = [
  { ...DATE, links: { appointment: 'id' } },
  { label: 'Time', kind: 'time', value: `to_char(local_start, 'HH24:MI')` },
  CLIENT,
  SERVICE,
  PRACTITIONER,
];

export const STATUS: ColumnDefinition = {
  label: 'Status',
  kind: 'text',
  value: 'status',
  names: STATUS_NAMES,
};

/** The appointments that start on these of the clinic's dates, but for those that never were meant. */
export function bookings({ clinic }: Context, { from, to }: { from?: string; to?: string }): Sql {
  const at = (date: string, time: string): string =>
    wallClockInstant(date, time, clinic.timeZone).toString();
  const localStart = sql`(s.start at time zone ${clinic.timeZone})`;
  return sql`(
    select a.id, a.client_id, a.case_id, a.status, a.cancelled_by, a.cancelled_late, a.cancellation_reason,
      a.imported_history, a.created_at, s.practitioner_id, s.service_id, s.start,
      ${localStart} as local_start, ${localStart}::date as date, row(s.start, a.id) as position
    from sessions s join appointments a on a.session_id = s.id
    where ${allOf(from && sql`s.start >= ${at(from, '00:00')}`, to && sql`s.start < ${at(to, '24:00')}`)}
      and (a.status <> 'CANCELLED' or coalesce(a.cancellation_reason, '') <> all(${Object.values(OWN_REASONS)}::text[])))`;
}

/** On a row `b` of `bookings`: the reason for which its case was closed, if it has been. */
export const dischargeReason = sql`(select discharge_reason from cases where id = b.case_id and discharged_on is not null)`;
