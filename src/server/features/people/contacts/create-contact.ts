import type { Contact, ContactDetails } from '../../../../shared/contract/contacts.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { CONTACT_COLUMNS } from './read-contact.ts';

export async function createContact(ctx: ClinicContext, details: ContactDetails): Promise<Contact> {
  const contact = await ctx.db
    .insertInto('contacts')
    .values(details)
    .returning(CONTACT_COLUMNS)
    .executeTakeFirstOrThrow();
  await ctx.audit('contact.created', contact.id, { kind: contact.kind });
  return contact;
}
