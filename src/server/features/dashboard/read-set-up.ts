import { sql } from 'kysely';
import type { SetUp } from '../../../shared/contract/dashboard.ts';
import type { ClinicContext } from '../../platform/context.ts';

export async function readSetUp({ db }: ClinicContext): Promise<SetUp> {
  const { rows } = await sql<SetUp>`
    select
      exists (select from memberships
        where role = 'PRACTITIONER' and active and approval_status = 'APPROVED') as practitioner,
      exists (select from working_hours) as hours,
      exists (select from services where not archived) as service,
      exists (select from clients) as client,
      exists (select from appointments where import_id is null) as booking`.execute(db);
  return rows[0]!;
}
