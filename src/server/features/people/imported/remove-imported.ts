import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { referencesTo } from '../../clients/index.ts';

/** Takes the guardians and consents that an import added off these clients. */
export async function removeImportedFrom(
  { db }: ClinicContext,
  importId: string,
  clientIds: string[],
): Promise<void> {
  if (clientIds.length === 0) return;
  for (const table of ['relations', 'consents'] as const)
    await db
      .deleteFrom(table)
      .where('importId', '=', importId)
      .where('clientId', 'in', clientIds)
      .execute();
}

/** Deletes the contacts that an import made, unless they have been edited or are in use. */
export async function removeImportedContacts(ctx: ClinicContext, importId: string): Promise<void> {
  let unused = ctx.db
    .deleteFrom('contacts')
    .where('importId', '=', importId)
    .where('version', '=', 1);
  for (const { table, column } of await referencesTo(ctx, 'contacts'))
    unused = unused.where(
      sql<boolean>`not exists (select from ${sql.raw(table)} used where used.${sql.raw(column)} = contacts.id)`,
    );
  await unused.execute();
}
