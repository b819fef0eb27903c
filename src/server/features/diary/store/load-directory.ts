import { sql } from 'kysely';
import { formatFor } from '../../../../shared/format.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { asJson } from '../../../platform/database/rows.ts';
import { selectServices } from '../../services/index.ts';
import { ClinicClock } from '../rules/clinic-clock.ts';
import type { Directory } from '../rules/directory.ts';
import { userName } from './fragments.ts';

interface Stored extends Pick<Directory, 'slotStepMinutes' | 'lateCancellationMinutes'> {
  practitioners: { id: string; name: string; active: boolean }[];
  rooms: { id: string; name: string; archived: boolean }[];
}

const selectStored = sql<Stored>`
  select slot_step_minutes, late_cancellation_minutes,
    ${asJson(sql`
      select memberships.id, ${userName} collate "und-x-icu" as name,
        active and approval_status = 'APPROVED' as active
      from memberships join users on users.id = memberships.user_id
      where role = 'PRACTITIONER' order by name`)} as practitioners,
    ${asJson(sql`select id, name, archived from rooms`)} as rooms
  from clinics`;

export async function loadDirectory({ db, clinic }: ClinicContext): Promise<Directory> {
  const { practitioners, rooms, ...rules } = (await selectStored.execute(db)).rows[0]!;
  const services = await selectServices(db).execute();

  return {
    ...rules,
    practitioners: byId(practitioners),
    services: byId(services),
    rooms: byId(rooms),
    clock: new ClinicClock(clinic.timeZone),
    locale: clinic.locale,
    format: formatFor(clinic),
  };
}

function byId<Row extends { id: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}
