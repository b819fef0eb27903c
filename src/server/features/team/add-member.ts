import { MEMBER_COLOURS } from '../../../shared/contract/team.ts';
import type { Standing } from '../../../shared/permissions.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { tellManagers } from './approval-mails.ts';

export interface NewMember extends Standing {
  userId: string;
  founding?: boolean;
  title?: string;
  registrationNumber?: string;
}

/** Resolves to the membership's id. One that the user already has is left as it stands. */
export async function addMember(ctx: ClinicContext, member: NewMember): Promise<string> {
  const colleagues = await ctx.db
    .selectFrom('memberships')
    .select(['id', 'userId'])
    .where('role', '=', member.role)
    .execute();
  const existing = colleagues.find(({ userId }) => userId === member.userId);
  if (existing) return existing.id;

  const { id } = await ctx.db
    .insertInto('memberships')
    .values({ ...member, colour: MEMBER_COLOURS[colleagues.length % MEMBER_COLOURS.length]!.value })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('member.added', id, { role: member.role });
  if (member.approvalStatus === 'PENDING' && !member.founding) await tellManagers(ctx, id);
  await ctx.announce(['team']);
  return id;
}
