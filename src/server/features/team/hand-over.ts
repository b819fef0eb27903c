import type { Member } from '../../../shared/contract/team.ts';
import { conflict } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { giveRole } from './give-role.ts';
import { updateMember } from './update-member.ts';

export async function handOver(ctx: Context, { id }: { id: string }): Promise<Member> {
  const { membershipId } = ctx.actor;
  const successor = await giveRole(ctx, { id, role: 'MANAGER' });
  if (successor.id === membershipId)
    throw conflict('OWN_ACCOUNT', 'Choose someone other than yourself.');
  await updateMember(ctx, { id: membershipId, active: false });
  return successor;
}
