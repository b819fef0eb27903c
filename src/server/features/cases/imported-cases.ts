// For the importer, which has checked the rows and is audited as a whole.
import { sql } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';
import type { CaseRecord } from './add-case-records.ts';

const COLUMNS = [
  'clientId',
  'complaint',
  'practitionerId',
  'referrerId',
  'payerId',
  'authorisationNumber',
  'clientShare',
  'sessionCap',
  'moneyCap',
  'openedOn',
  'expiresOn',
  'dischargedOn',
  'dischargeReason',
] as const;

/** Adds cases, or overwrites those with their ids. */
export async function saveImportedCases({ db }: ClinicContext, cases: CaseRecord[]): Promise<void> {
  if (cases.length === 0) return;
  await db
    .insertInto('cases')
    .values(cases)
    .onConflict((conflict) =>
      conflict.columns(['clinicId', 'id']).doUpdateSet((eb) => ({
        ...Object.fromEntries(COLUMNS.map((column) => [column, eb.ref(`excluded.${column}`)])),
        version: eb('cases.version', '+', 1),
      })),
    )
    .execute();
}

export async function removeImportedCases({ db }: ClinicContext, ids: string[]): Promise<void> {
  await sql`delete from cases where id = any(${ids}::uuid[])`.execute(db);
}
