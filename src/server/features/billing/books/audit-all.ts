import type { AuditAction } from '../../../../shared/audit-actions.ts';
import type { ClinicContext } from '../../../platform/context.ts';

/** One entry for whatever was done in one go. */
export async function auditAll(
  ctx: ClinicContext,
  action: AuditAction,
  ids: string[],
): Promise<void> {
  if (ids.length === 1) await ctx.audit(action, ids[0]!);
  else if (ids.length > 1) await ctx.audit(action, null, { count: ids.length, ids });
}
