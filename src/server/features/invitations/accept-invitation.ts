import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/invitations.ts';
import { badInput } from '../../../shared/errors.ts';
import { enterClinic, inTransaction } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { createUser, hashNewPassword, startLogin } from '../auth/index.ts';
import { addMember, updateMember } from '../team/index.ts';
import { findMembership } from './find-membership.ts';
import { deadLink, followLink, type FollowedLink } from './follow-link.ts';
import { readInvitation } from './read-invitation.ts';

/**
 * Someone who has an account only gains the membership. The link neither signs them in nor touches
 * their password, so it is no way round that or their second factor.
 */
export async function acceptInvitation(
  visit: Visit,
  { token, firstName, lastName, password }: Input<typeof contract.acceptInvitation>,
): Promise<Output<typeof contract.acceptInvitation>> {
  const { email, hasAccount } = await readInvitation(visit, { token });
  if (hasAccount) {
    return inTransaction(visit, async (global) => {
      const link = await followLink(global, token);
      if (!link.userId) throw deadLink();
      await join(link, link.userId);
      return {};
    });
  }

  if (!firstName) throw badInput('firstName', 'Give your first name.');
  if (!lastName) throw badInput('lastName', 'Give your last name.');
  if (!password) throw badInput('password', 'Choose a password.');
  const passwordHash = await hashNewPassword(password, email);
  return inTransaction(visit, async (global) => {
    const link = await followLink(global, token);
    const userId = await createUser(global, { email, passwordHash, firstName, lastName });
    return startLogin(global, visit.caller, { userId, membershipId: await join(link, userId) });
  });
}

async function join({ ctx, invitation }: FollowedLink, userId: string): Promise<string> {
  const { id, role } = invitation;
  // They may have come by the join code since. A manager's later "no" then outweighs the link.
  const earlier = await findMembership(ctx, invitation);
  if (earlier && (!earlier.active || earlier.approvalStatus === 'REJECTED')) throw deadLink();
  if (earlier) await updateMember(ctx, { id: earlier.id, approvalStatus: 'APPROVED' });
  const membershipId = await addMember(ctx, { userId, role, approvalStatus: 'APPROVED' });

  await ctx.db.deleteFrom('invitations').where('id', '=', id).execute();
  const asMember = await enterClinic(ctx, ctx.clinic.id, membershipId);
  await asMember.audit('invitation.accepted', id, { role });
  await ctx.announce(['team']);
  return membershipId;
}
