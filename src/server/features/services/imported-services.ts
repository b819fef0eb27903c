// For the importer, which has checked the rows and is audited as a whole.
import { sql } from 'kysely';
import { SERVICE_COLOURS } from '../../../shared/contract/services.ts';
import type { ClinicContext } from '../../platform/context.ts';

export interface ImportedService {
  id: string;
  name: string;
  durationMinutes: number;
  price: number;
  /** By default, the clinic's. */
  taxRate?: number;
  category?: string;
  description?: string;
  capacity?: number;
  bufferBeforeMinutes?: number;
  bufferAfterMinutes?: number;
  archived?: boolean;
  /** Of one that stands in for a service which an appointment names. */
  importId?: string;
}

const COLUMNS = [
  'name',
  'durationMinutes',
  'price',
  'taxRate',
  'category',
  'description',
  'capacity',
  'bufferBeforeMinutes',
  'bufferAfterMinutes',
  'archived',
  'importId',
] as const;

/** Adds services, or overwrites those with their ids. */
export async function saveImportedServices(
  { db }: ClinicContext,
  services: ImportedService[],
): Promise<void> {
  if (services.length === 0) return;
  const { defaultTaxRate, existing } = await db
    .selectFrom('clinics')
    .select(['defaultTaxRate', sql<number>`(select count(*) from services)`.as('existing')])
    .executeTakeFirstOrThrow();
  const rows = services.map((service, index) => ({
    ...service,
    taxRate: service.taxRate ?? defaultTaxRate,
    colour: SERVICE_COLOURS[(existing + index) % SERVICE_COLOURS.length]!.value,
  }));
  await db
    .insertInto('services')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['clinicId', 'id']).doUpdateSet((eb) => ({
        ...Object.fromEntries(COLUMNS.map((column) => [column, eb.ref(`excluded.${column}`)])),
        version: eb('services.version', '+', 1),
      })),
    )
    .execute();
}

export async function removeImportedServices({ db }: ClinicContext, ids: string[]): Promise<void> {
  await sql`delete from services where id = any(${ids}::uuid[])`.execute(db);
}
