import { sql, type SelectQueryBuilder } from 'kysely';
import type { Relation } from '../../../../shared/contract/people.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { DB } from '../../../platform/database/tables.ts';

/** With each relative's own details, whether they are a contact or a client. Guardians first. */
export function selectRelations(db: Db): SelectQueryBuilder<DB, 'relations', Relation> {
  return (
    db
      .selectFrom('relations')
      .innerJoin('clients', 'clients.id', 'relations.clientId')
      .leftJoin('contacts as contact', 'contact.id', 'relations.relativeContactId')
      .leftJoin('clients as kin', 'kin.id', 'relations.relativeClientId')
      .selectAll('relations')
      .select((eb) => [
        sql<string>`concat_ws(' ', clients.first_name, clients.last_name)`.as('clientName'),
        sql<string>`coalesce(contact.name, concat_ws(' ', kin.first_name, kin.last_name))`.as(
          'name',
        ),
        eb.fn.coalesce('contact.email', 'kin.email').as('email'),
        eb.fn.coalesce('contact.phone', 'kin.phone').as('phone'),
        sql<string | null>`coalesce(contact.address,
        nullif(concat_ws(e'\\n', kin.address_line1, kin.address_line2, kin.city, kin.postcode), ''))`.as(
          'address',
        ),
      ])
      // Merging two clients who were entered as each other's relative leaves such a row.
      .whereRef('relations.clientId', 'is distinct from', 'relations.relativeClientId')
      .orderBy('isGuardian', 'desc')
      .orderBy('name')
      .orderBy('relations.id')
  );
}

export function readRelation(db: Db, id: string): Promise<Relation> {
  return selectRelations(db).where('relations.id', '=', id).executeTakeFirstOrThrow();
}
