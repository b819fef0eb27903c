import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';

export async function revokeInvitation(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  const revoked = await ctx.db
    .deleteFrom('invitations')
    .where('id', '=', id)
    .returning('role')
    .executeTakeFirstOrThrow(() => notFound('invitation'));
  await ctx.audit('invitation.revoked', id, revoked);
}
