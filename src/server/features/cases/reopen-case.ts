import type { Case } from '../../../shared/contract/cases.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { lockCase } from './select-cases.ts';

export async function reopenCase(ctx: ClinicContext, { id }: { id: string }): Promise<Case> {
  const stored = await lockCase(ctx, id);
  if (!stored.dischargedOn) return stored;
  const changes = { dischargedOn: null, dischargeReason: null, version: stored.version + 1 };
  await ctx.db.updateTable('cases').set(changes).where('id', '=', id).execute();
  await ctx.audit('case.reopened', id, { dischargedOn: stored.dischargedOn });
  return { ...stored, ...changes };
}
