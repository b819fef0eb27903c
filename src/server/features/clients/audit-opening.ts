import type { AuditAction } from '../../../shared/audit-actions.ts';
import type { ClinicContext } from '../../platform/context.ts';

const SAME_VISIT_MINUTES = 5;

/** Once for a run of openings: an open page fetches again whenever a colleague changes something. */
export async function auditOpening(
  ctx: ClinicContext,
  action: AuditAction,
  clientId: string,
): Promise<void> {
  const recent = await ctx.db
    .selectFrom('auditLog')
    .select('id')
    .where((eb) => eb.and({ subjectId: clientId, actorId: ctx.actorId, action }))
    .where('at', '>', ctx.now.subtract({ minutes: SAME_VISIT_MINUTES }).toString())
    .limit(1)
    .executeTakeFirst();
  if (!recent) await ctx.audit(action, clientId);
}
