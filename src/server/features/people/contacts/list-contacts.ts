import { sql } from 'kysely';
import type * as contract from '../../../../shared/contract/contacts.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { containing, fetchPage, isUpdatedSince } from '../../../platform/database/queries.ts';
import { CONTACT_COLUMNS } from './read-contact.ts';

/** Without accents or apostrophes, so that "oneill" finds O’Neill and "muller" Müller. */
const plain = (text: unknown) =>
  sql<string>`regexp_replace(normalize(${text}, nfkd), '[\\u0300-\\u036f''’]', '', 'g') collate "und-x-icu"`;

export function listContacts(
  ctx: Context,
  input: Input<typeof contract.listContacts>,
): Promise<Page<contract.Contact>> {
  const { kinds, archived, search } = input;
  let contacts = ctx.db
    .selectFrom('contacts')
    .select(CONTACT_COLUMNS)
    .where('archived', '=', archived)
    .where(isUpdatedSince('contacts', input.updatedSince));
  if (kinds?.length) contacts = contacts.where('kind', 'in', kinds);
  const details = plain(sql`concat_ws(' ', name, organisation, email, phone)`);
  for (const word of search?.match(/\S+/g) ?? [])
    contacts = contacts.where(details, 'ilike', plain(containing(word)));
  return fetchPage(contacts.orderBy('name').orderBy('id'), input);
}
