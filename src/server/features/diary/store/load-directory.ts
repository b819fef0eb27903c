import { sql } from 'kysely';
import { formatFor } from '../../../../shared/format.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { selectServices } from '../../services/index.ts';
import { ClinicClock } from '../rules/clinic-clock.ts';
import type { Directory } from '../rules/directory.ts';
import { userName } from './fragments.ts';

export async function loadDirectory({ db, clinic }: ClinicContext): Promise<Directory> {
  const practitioners = await db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select([
      'memberships.id',
      userName.as('name'),
      sql<boolean>`active and approval_status = 'APPROVED'`.as('active'),
    ])
    .where('role', '=', 'PRACTITIONER')
    .orderBy(sql`${userName} collate "und-x-icu"`)
    .execute();
  const services = await selectServices(db).execute();
  const rooms = await db.selectFrom('rooms').select(['id', 'name', 'archived']).execute();
  const rules = await db
    .selectFrom('clinics')
    .select(['slotStepMinutes', 'lateCancellationMinutes'])
    .executeTakeFirstOrThrow();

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
