import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/people.ts';
import { badInput, conflict, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { lockClients, requireClient } from '../../clients/index.ts';
import { createContact } from '../contacts/create-contact.ts';
import { readContact } from '../contacts/read-contact.ts';
import { readRelation } from './select-relations.ts';

export async function addRelation(
  ctx: ClinicContext,
  { name, email, phone, address, ...relation }: Input<typeof contract.addRelation>,
): Promise<contract.Relation> {
  const { clientId, relativeClientId = null } = relation;
  let { relativeContactId = null } = relation;
  if ([name, relativeClientId, relativeContactId].filter(Boolean).length !== 1)
    throw badInput('name', 'Give one relative: a client, a contact or a new person’s name.');
  if (relativeClientId === clientId)
    throw badInput('relativeClientId', 'A client cannot be their own relative.');
  if ((await lockClients(ctx, [clientId])).size === 0) throw notFound('client');

  if (relativeClientId) await requireClient(ctx, relativeClientId);
  if (relativeContactId && (await readContact(ctx, { id: relativeContactId })).kind !== 'RELATIVE')
    throw badInput('relativeContactId', 'This contact is not a relative.');
  if (name)
    relativeContactId = (
      await createContact(ctx, { kind: 'RELATIVE', name, email, phone, address })
    ).id;

  const known = await ctx.db
    .selectFrom('relations')
    .select('id')
    .where((eb) => eb.and({ clientId, relativeClientId, relativeContactId }))
    .executeTakeFirst();
  if (known) throw conflict('ALREADY_RELATED', 'This person is already among the client’s family.');

  const { id } = await ctx.db
    .insertInto('relations')
    .values({ ...relation, relativeContactId })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('relation.added', clientId, { relationId: id });
  return readRelation(ctx.db, id);
}
