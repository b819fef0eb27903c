import type { Standing } from '../../../shared/permissions.ts';
import type { ClinicContext } from '../../platform/context.ts';

const COLOURS = [
  '#0f766e',
  '#b45309',
  '#6d28d9',
  '#be185d',
  '#1d4ed8',
  '#4d7c0f',
  '#0e7490',
  '#9f1239',
];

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
    .values({ ...member, colour: COLOURS[colleagues.length % COLOURS.length]! })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('member.added', id, { role: member.role });
  await ctx.announce(['team']);
  return id;
}
