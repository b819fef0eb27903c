import type { Client, ClientLinks } from '../../../shared/contract/clients.ts';
import { CONTACT_KIND_NAMES, type ContactKind } from '../../../shared/contract/contacts.ts';
import { badInput, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { withOwnValues } from './own-fields/with-own-values.ts';
import { requireClient } from './require-client.ts';
import { tagSpeller } from './tags/tag-speller.ts';

type Checked = Partial<Pick<Client, 'billedContactId' | 'billedClientId' | 'tags' | 'ownFields'>>;

/** Refuses links that cannot be, and returns those columns whose value follows from the request. */
export async function checkLinks(
  ctx: ClinicContext,
  links: ClientLinks,
  stored?: Client,
): Promise<Checked> {
  const { doctorId, insurerId, billedContactId, billedClientId, tags, ownFields } = links;
  if (billedContactId && billedClientId)
    throw badInput('billedClientId', 'Bill a contact or another client, not both.');
  if (billedClientId && billedClientId === stored?.id)
    throw badInput('billedClientId', 'Choose someone other than the client.');

  if (doctorId) await requireContact(ctx, doctorId, { path: 'doctorId', kind: 'DOCTOR' });
  if (insurerId) await requireContact(ctx, insurerId, { path: 'insurerId', kind: 'INSURER' });
  if (billedContactId) await requireContact(ctx, billedContactId);
  if (billedClientId) await requireClient(ctx, billedClientId);

  return {
    ...(billedContactId && { billedClientId: null }),
    ...(billedClientId && { billedContactId: null }),
    ...(tags && { tags: (await tagSpeller(ctx, stored?.id))(tags) }),
    ...(ownFields && { ownFields: await withOwnValues(ctx, stored?.ownFields ?? {}, ownFields) }),
  };
}

async function requireContact(
  { db }: ClinicContext,
  id: string,
  wanted?: { path: string; kind: ContactKind },
): Promise<void> {
  const { kind } = await db
    .selectFrom('contacts')
    .select('kind')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('contact'));
  if (wanted && kind !== wanted.kind)
    throw badInput(
      wanted.path,
      `This contact is no ${CONTACT_KIND_NAMES[wanted.kind].toLowerCase()}.`,
    );
}
