import { sql } from 'kysely';
import type { Me } from '../../../../shared/contract/auth.ts';
import type { Context } from '../../../platform/context.ts';
import { readClinic } from '../../clinic/index.ts';
import { openMembershipsOf } from '../users/memberships-of.ts';

export async function readMe(ctx: Context): Promise<Me> {
  const { userId, membershipId, role, approvalStatus, lacksTwoFactor = false } = ctx.actor;
  const { founding, ...user } = await ctx.db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['users.id', 'email', 'firstName', 'lastName', 'founding'])
    .select(['ownTakingsOnly', 'exportWithheld'])
    .select(sql<number | null>`idle_minutes_of(users.id)`.as('idleMinutes'))
    .select(
      sql<number>`(select count(*) from unread_messages where member_id = memberships.id)`.as(
        'totalUnreadCount',
      ),
    )
    .where('memberships.id', '=', membershipId)
    .executeTakeFirstOrThrow();

  return {
    ...user,
    role,
    membershipId,
    lacksTwoFactor,
    mailGoesToOutbox: !ctx.config.smtpUrl,
    sendsSms: Boolean(ctx.config.sms),
    clinic: ctx.clinic,
    clinicName: ctx.clinic.name,
    profile: { approvalStatus },
    awaiting: approvalStatus === 'PENDING' ? await whatIsAwaited(ctx, founding) : null,
    memberships: await openMembershipsOf(ctx.db, userId),
  };
}

async function whatIsAwaited(ctx: Context, isFounder: boolean): Promise<Me['awaiting']> {
  if (!isFounder) return 'MANAGER';
  return (await readClinic(ctx)).complete ? 'OPERATOR' : 'CLINIC_DETAILS';
}
