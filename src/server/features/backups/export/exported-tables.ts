import { sql, type RawBuilder } from 'kysely';
import type { Column, Table } from '../catalogue.ts';

export interface ExportedTable extends Table {
  /** What follows `from`. */
  source: RawBuilder<unknown>;
}

/** Ways in, and workings of the product. Any other table of a clinic's is exported. */
const LEFT_OUT_TABLES = new Set([
  'api_tokens',
  'appointment_notices',
  'calendar_feeds',
  'call_seats',
  'freed_times',
  'idempotency_keys',
  'import_problems',
  'imported_clients',
  'imported_records',
  'imports',
  'invitations',
  'mail_contents',
  'mail_uploads',
  'online_bookings',
  'portal_tokens',
  'slot_holds',
  'video_parts',
  'webhook_deliveries',
  'webhooks',
]);
const SECRET_COLUMN = /(^|_)(hash|secret|token|password|sealed|fingerprint)(_|$)|^join_code$/;
const WORKING_COLUMNS = new Set(['clinic_id', 'search_keys', 'sort_name', 'upload_key']);

/** A user may work in other clinics too, so only who they are is this clinic's to have. */
const USER_COLUMNS = new Set(['id', 'first_name', 'last_name', 'email', 'phone']);

export function exportedTables(catalogue: Table[], clinicId: string): ExportedTable[] {
  const clinic = sql.lit(clinicId);
  const tables = catalogue.flatMap(({ name, columns }): ExportedTable[] => {
    const shown = columns.filter(
      (column) => !SECRET_COLUMN.test(column.name) && !WORKING_COLUMNS.has(column.name),
    );
    if (name === 'clinics')
      return [{ name, columns: shown, source: sql`clinics where id = ${clinic}` }];
    if (name === 'users') {
      const source = sql`users where id in (select user_id from memberships where clinic_id = ${clinic})`;
      return [{ name, columns: columns.filter((column) => USER_COLUMNS.has(column.name)), source }];
    }
    if (LEFT_OUT_TABLES.has(name) || !columns.some((column) => column.name === 'clinic_id'))
      return [];
    return [{ name, columns: shown, source: sql`${sql.id(name)} where clinic_id = ${clinic}` }];
  });
  return [...tables, diary(clinic)];
}

/** The appointments once more, as other software imports them: with names, and the clinic's time. */
function diary(clinic: RawBuilder<unknown>): ExportedTable {
  const column = (name: string, type = 'text', refersTo: string | null = null): Column => ({
    name,
    type,
    generated: true,
    refersTo,
  });
  const texts = ['date', 'start_time', 'end_time', 'client', 'practitioner', 'service', 'room'];
  return {
    name: 'diary',
    columns: [
      column('appointment_id', 'uuid', 'appointments'),
      column('client_id', 'uuid', 'clients'),
      ...[...texts, 'status', 'note'].map((name) => column(name)),
    ],
    source: sql`(
      select a.id as appointment_id, a.client_id, a.status, a.note,
        to_char(s.start at time zone clinics.time_zone, 'YYYY-MM-DD') as date,
        to_char(s.start at time zone clinics.time_zone, 'HH24:MI') as start_time,
        to_char(s."end" at time zone clinics.time_zone, 'HH24:MI') as end_time,
        concat_ws(' ', c.first_name, c.last_name) as client,
        concat_ws(' ', users.first_name, users.last_name) as practitioner,
        services.name as service, rooms.name as room
      from appointments a
      join clinics on clinics.id = a.clinic_id
      join sessions s on (s.clinic_id, s.id) = (a.clinic_id, a.session_id)
      join clients c on (c.clinic_id, c.id) = (a.clinic_id, a.client_id)
      join memberships m on (m.clinic_id, m.id) = (a.clinic_id, s.practitioner_id)
      join users on users.id = m.user_id
      join services on (services.clinic_id, services.id) = (a.clinic_id, s.service_id)
      left join rooms on (rooms.clinic_id, rooms.id) = (a.clinic_id, s.room_id)
      where a.clinic_id = ${clinic} order by s.start, a.id
    ) as diary`,
  };
}
