import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/team.ts';
import { assertVersion, conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { tellOfDecision } from './approval-mails.ts';
import { activeManagers, lockTeam } from './managers.ts';
import { readMember } from './read-member.ts';

const DETAILS = [
  'title',
  'registrationNumber',
  'colour',
  'ownTakingsOnly',
  'exportWithheld',
] as const;

export async function updateMember(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateMember>,
): Promise<contract.Member> {
  await lockTeam(ctx);
  const before = await readMember(ctx, { id });
  assertVersion('team member', before.version, version);
  if (changes.approvalStatus === 'REJECTED') await assertNotInDiary(ctx, id);

  await ctx.db
    .updateTable('memberships')
    .set({ ...changes, version: before.version + 1 })
    .where('id', '=', id)
    .execute();
  if (before.role === 'MANAGER' && (await activeManagers(ctx)).length === 0) {
    throw conflict('LAST_MANAGER', 'A clinic needs one active manager. Add another manager first.');
  }

  const member = await readMember(ctx, { id });
  if (member.approvalStatus !== before.approvalStatus) {
    await ctx.audit(
      member.approvalStatus === 'APPROVED' ? 'member.approved' : 'member.rejected',
      id,
    );
    await tellOfDecision(ctx, member);
  }
  if (member.active !== before.active) {
    await ctx.audit(member.active ? 'member.reactivated' : 'member.deactivated', id);
  }
  const fields = DETAILS.filter((field) => member[field] !== before[field]);
  if (fields.length > 0) await ctx.audit('member.updated', id, { fields });
  return member;
}

/** The calendar has no column for someone rejected, so their appointments would drop from sight. */
async function assertNotInDiary({ db }: ClinicContext, id: string): Promise<void> {
  const session = db.selectFrom('sessions').select('id').where('practitionerId', '=', id).limit(1);
  if (!(await session.executeTakeFirst())) return;
  throw conflict(
    'HAS_APPOINTMENTS',
    'They have appointments in the diary. Deactivate them instead.',
  );
}
