// For the importer, which has checked the rows and is audited as a whole.
import { sql } from 'kysely';
import type { TimeOff } from '../../../../shared/contract/schedule.ts';
import type { ClinicContext } from '../../../platform/context.ts';

type ImportedTimeOff = Pick<TimeOff, 'id' | 'practitionerId' | 'kind' | 'start' | 'end' | 'note'>;

export async function addImportedTimeOff(
  { db }: ClinicContext,
  entries: ImportedTimeOff[],
): Promise<void> {
  if (entries.length > 0) await db.insertInto('timeOff').values(entries).execute();
}

export async function removeImportedTimeOff({ db }: ClinicContext, ids: string[]): Promise<void> {
  await sql`delete from time_off where id = any(${ids}::uuid[])`.execute(db);
}
