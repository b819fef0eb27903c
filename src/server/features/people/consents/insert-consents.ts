import type { Insertable } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Consents } from '../../../platform/database/tables.ts';

/** Stores checked consents in one statement. The caller audits. */
export async function insertConsents(
  { db }: ClinicContext,
  consents: Insertable<Consents>[],
): Promise<void> {
  if (consents.length > 0) await db.insertInto('consents').values(consents).execute();
}
