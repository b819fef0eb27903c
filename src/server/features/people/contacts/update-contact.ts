import type * as contract from '../../../../shared/contract/contacts.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { assertVersion, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { CONTACT_COLUMNS } from './read-contact.ts';

export async function updateContact(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateContact>,
): Promise<contract.Contact> {
  const contact = await ctx.db
    .updateTable('contacts')
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .returning(CONTACT_COLUMNS)
    .executeTakeFirstOrThrow(() => notFound('contact'));
  assertVersion('contact', contact.version - 1, version);
  await ctx.audit('contact.updated', id, { fields: Object.keys(changes) });
  return contact;
}
