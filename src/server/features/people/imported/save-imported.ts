import type { Insertable } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Consents, Contacts, Relations } from '../../../platform/database/tables.ts';
import { insertConsents } from '../consents/insert-consents.ts';

export type NewContact = Insertable<Contacts> & { id: string };
export type NewRelation = Insertable<Relations>;
export type NewConsent = Pick<Insertable<Consents>, 'clientId' | 'kind' | 'given' | 'decidedOn'>;

// Each is one statement for a batch of checked rows. The import is audited as a whole.

export async function saveImportedContacts(
  { db }: ClinicContext,
  importId: string,
  contacts: NewContact[],
): Promise<void> {
  if (contacts.length === 0) return;
  await db
    .insertInto('contacts')
    .values(contacts.map((contact) => ({ ...contact, importId })))
    .execute();
}

export async function saveImportedRelations(
  { db }: ClinicContext,
  importId: string,
  relations: NewRelation[],
): Promise<void> {
  if (relations.length === 0) return;
  await db
    .insertInto('relations')
    .values(relations.map((relation) => ({ ...relation, importId })))
    .execute();
}

export async function saveImportedConsents(
  ctx: ClinicContext,
  importId: string,
  consents: NewConsent[],
): Promise<void> {
  const origin = {
    importId,
    method: 'IMPORT',
    recordedBy: ctx.actorId,
    recordedAt: ctx.now.toString(),
  } as const;
  await insertConsents(
    ctx,
    consents.map((consent) => ({ ...consent, ...origin })),
  );
}
