import { sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import {
  CONTACT_DETAILS,
  type OwnDetails,
  type updateOwnDetails as endpoint,
} from '../../../shared/contract/portal-account.ts';
import { ApiError, conflict } from '../../../shared/errors.ts';
import { updateClient } from '../clients/index.ts';
import { ownClients, type PortalContext } from '../portal/index.ts';

const CONTACT_COLUMNS = Object.keys(CONTACT_DETAILS) as (keyof typeof CONTACT_DETAILS)[];

export async function readOwnDetails(
  ctx: PortalContext,
  { clientId }: { clientId: string },
): Promise<OwnDetails> {
  const client = await ctx.db
    .selectFrom('clients')
    .select(['firstName', 'lastName', 'preferredName', 'pronouns', 'dateOfBirth', 'version'])
    .select([...CONTACT_COLUMNS, sql<boolean>`portal_shares(id)`.as('isShared')])
    .where('id', 'in', ownClients(ctx, clientId))
    .executeTakeFirstOrThrow();
  const {
    firstName,
    lastName,
    preferredName,
    pronouns,
    dateOfBirth,
    version,
    isShared,
    ...contact
  } = client;
  return {
    firstName,
    lastName,
    preferredName,
    pronouns,
    dateOfBirth,
    version,
    contact: isShared ? null : contact,
  };
}

export async function updateOwnDetails(
  ctx: PortalContext,
  { clientId, version, ...changes }: Input<typeof endpoint>,
): Promise<OwnDetails> {
  const { contact, version: current } = await readOwnDetails(ctx, { clientId });
  if (version !== undefined && version !== current) {
    throw conflict(
      'STALE_VERSION',
      'This record was changed while you typed. Save again to add your changes.',
    );
  }
  if (!contact && CONTACT_COLUMNS.some((column) => column in changes)) {
    const message = 'Ask the clinic to change the contact details on this record.';
    throw new ApiError({ statusCode: 403, code: 'CONTACT_DETAILS_KEPT', message });
  }
  await ctx.asClinic(async (clinic) => {
    await updateClient(clinic, { ...changes, id: clientId, version });
    await clinic.audit('portal.details-changed', clientId, { loginId: ctx.login.id });
  });
  return readOwnDetails(ctx, { clientId });
}
