import { Contact } from '../../../../shared/contract/contacts.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export const CONTACT_COLUMNS = Contact.keyof().options;

export function readContact({ db }: ClinicContext, { id }: { id: string }): Promise<Contact> {
  return db
    .selectFrom('contacts')
    .select(CONTACT_COLUMNS)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('contact'));
}
