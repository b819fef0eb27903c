import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/team.ts';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { addMember } from './add-member.ts';
import { lockTeam } from './managers.ts';
import { readMember } from './read-member.ts';
import { updateMember } from './update-member.ts';

/** A role that they once had is taken up again, with its hours and its history. */
export async function giveRole(
  ctx: ClinicContext,
  { id, role }: Input<typeof contract.giveRole>,
): Promise<contract.Member> {
  await lockTeam(ctx);
  const { userId, active, approvalStatus } = await readMember(ctx, { id });
  if (!active || approvalStatus !== 'APPROVED') {
    throw conflict('NOT_ON_TEAM', 'Approve or reactivate them first.');
  }
  const givenId = await addMember(ctx, { userId, role, approvalStatus });
  await ctx.audit('member.role-given', givenId, { role });
  return updateMember(ctx, { id: givenId, approvalStatus, active });
}
