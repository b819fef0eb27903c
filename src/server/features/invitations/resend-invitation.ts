import type { Invitation } from '../../../shared/contract/invitations.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { invite } from './invite.ts';
import { selectInvitations } from './select-invitations.ts';

export async function resendInvitation(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<Invitation> {
  const invitation = await selectInvitations(ctx)
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('invitation'));
  return invite(ctx, invitation);
}
