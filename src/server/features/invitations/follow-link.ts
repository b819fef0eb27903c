import { Id } from '../../../shared/contract/fields.ts';
import type { Invitation } from '../../../shared/contract/invitations.ts';
import { ApiError } from '../../../shared/errors.ts';
import {
  enterClinic,
  restrictToClinic,
  type ClinicContext,
  type GlobalContext,
} from '../../platform/context.ts';
import { hashToken } from '../../platform/secrets.ts';
import { selectInvitations } from './select-invitations.ts';

export interface FollowedLink {
  ctx: ClinicContext;
  invitation: Invitation;
  /** The account that the invited address already has. */
  userId: string | undefined;
}

/** Enters the clinic of a link that still works, and holds its invitation against a second use. */
export async function followLink(global: GlobalContext, token: string): Promise<FollowedLink> {
  const { data: clinicId } = Id.safeParse(token.split('.')[0]);
  if (!clinicId) throw deadLink();
  await restrictToClinic(global, clinicId);
  const invitation = await selectInvitations(global)
    .where('tokenHash', '=', hashToken(token))
    .forUpdate()
    .executeTakeFirst();
  if (!invitation || invitation.expired) throw deadLink();

  const user = await global.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', invitation.email)
    .executeTakeFirst();
  return { ctx: await enterClinic(global, clinicId, null), invitation, userId: user?.id };
}

export function deadLink(): ApiError {
  return new ApiError({
    statusCode: 404,
    code: 'INVITATION_ENDED',
    message:
      'This link has been used, replaced or revoked, or has expired. Ask the clinic’s manager for a new one.',
  });
}
