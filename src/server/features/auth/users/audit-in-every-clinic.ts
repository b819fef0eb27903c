import type { AuditAction } from '../../../../shared/audit-actions.ts';
import { enterClinic, type GlobalContext } from '../../../platform/context.ts';
import { openMembershipsOf } from './memberships-of.ts';

/** Records what happened to an account while nobody was signed in, once in each of its clinics. */
export async function auditInEveryClinic(
  global: GlobalContext,
  userId: string,
  action: AuditAction,
  { byOperator = false } = {},
): Promise<void> {
  const memberships = await openMembershipsOf(global.db, userId);
  const onePerClinic = new Map(memberships.map(({ clinicId, id }) => [clinicId, id]));
  for (const [clinicId, membershipId] of onePerClinic) {
    const ctx = await enterClinic(global, clinicId, byOperator ? null : membershipId);
    await ctx.audit(action, membershipId);
  }
}
