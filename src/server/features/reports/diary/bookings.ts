// What the reports on appointments and clients read of the diary.
import { sql } from 'kysely';
import { dayAfter } from '../../../../shared/adherence/days.ts';
import { OWN_REASONS, STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import { WEEKDAY_NAMES } from '../../../../shared/hours.ts';
import { wallClockInstant } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import type { ColumnDefinition, GroupingDefinition, Sql } from '../definition.ts';
import { CLIENT, DATE, PRACTITIONER, SERVICE } from '../parts.ts';
import type { Range } from '../periods.ts';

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

/** On `appointments a`: it was not undone as a mistake, or taken out of its series. */
const wasMeant = sql`(a.status <> 'CANCELLED'
  or coalesce(a.cancellation_reason, '') <> all(${Object.values(OWN_REASONS)}::text[]))`;

/** The appointments on any date, by a condition on `appointments a`. */
export function bookingsWhere({ clinic }: Context, condition: Sql): Sql {
  const localStart = sql`(a.session_start at time zone ${clinic.timeZone})`;
  return sql`(
    select a.id, a.client_id, a.case_id, a.status, a.cancelled_by, a.cancelled_late, a.cancellation_reason,
      a.imported_history, a.created_at, a.session_practitioner_id as practitioner_id,
      a.session_service_id as service_id, a.session_start as start,
      ${localStart} as local_start, ${localStart}::date as date, row(a.session_start, a.id) as position
    from appointments a where ${condition})`;
}

/** Those that start on these of the clinic's dates, but for those that never were meant. */
export function bookings(ctx: Context, { from, to }: Range): Sql {
  const at = (date: string, time: string): string =>
    wallClockInstant(date, time, ctx.clinic.timeZone).toString();
  return bookingsWhere(
    ctx,
    sql`a.session_start >= ${at(from, '00:00')} and a.session_start < ${at(to, '24:00')} and ${wasMeant}`,
  );
}

/** On a row `b` of `bookings`: the reason for which its case was closed, if it has been. */
export const dischargeReason = sql`(select discharge_reason from cases where id = b.case_id and discharged_on is not null)`;

const LOOK_AHEAD_DAYS = 8;

/**
 * The appointments that were not missed, from these dates to a little after. Most clients are back
 * by then, which spares looking up the rest of theirs.
 */
export function keptUntilSoonAfter(ctx: Context, { from, to }: Range): Sql {
  const range = { from, to: dayAfter(to, LOOK_AHEAD_DAYS) };
  return sql`(select * from ${bookings(ctx, range)} b where not ${sql.raw(MISSED)})`;
}

/** The other appointments that the client of a row `b` has not missed, on any date. */
export function keptByClient(ctx: Context, among: Sql = sql`true`): Sql {
  const isOther = sql`a.client_id = b.client_id and a.id <> b.id`;
  return bookingsWhere(ctx, sql`${isOther} and not ${sql.raw(MISSED)} and ${among}`);
}
