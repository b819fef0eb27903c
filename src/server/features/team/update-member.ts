import { sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/team.ts';
import { assertVersion, conflict, notFound } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import { selectMembers } from './select-members.ts';

export async function updateMember(
  ctx: Context,
  { id, version, ...changes }: Input<typeof contract.updateMember>,
): Promise<contract.Member> {
  // Two managers who deactivate each other at once must not both succeed.
  await takeLocks(ctx.db, [`team ${ctx.clinic.id}`]);
  const member = selectMembers(ctx.db).where('memberships.id', '=', id);
  const stored = await member.executeTakeFirstOrThrow(() => notFound('team member'));
  assertVersion('team member', stored.version, version);

  await ctx.db
    .updateTable('memberships')
    .set({ ...changes, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
  await assertManagerRemains(ctx);
  const { approvalStatus, active } = changes;
  await ctx.audit('member.updated', id, { approvalStatus, active });
  return member.executeTakeFirstOrThrow();
}

async function assertManagerRemains(ctx: Context): Promise<void> {
  await ctx.db
    .selectFrom('memberships')
    .select('id')
    .where((eb) => eb.and({ role: 'MANAGER', approvalStatus: 'APPROVED', active: true }))
    .executeTakeFirstOrThrow(() =>
      conflict('LAST_MANAGER', 'A clinic needs one active manager. Add another manager first.'),
    );
}
