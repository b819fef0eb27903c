import type { Clinic } from '../../../shared/contract/clinic.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { approveFounders } from '../team/index.ts';

export function isComplete(
  clinic: Pick<Clinic, 'timeZone' | 'currency' | 'country' | 'address'>,
): boolean {
  return [clinic.timeZone, clinic.currency, clinic.country, clinic.address].every(Boolean);
}

/** A new clinic's owner is approved once its details are complete and the operator agrees. */
export async function openWhenReady(ctx: ClinicContext): Promise<void> {
  const clinic = await ctx.db.selectFrom('clinics').selectAll().executeTakeFirstOrThrow();
  const isAllowed = clinic.operatorApproved || ctx.config.signup === 'open';
  if (isAllowed && isComplete(clinic) && (await approveFounders(ctx))) {
    await ctx.audit('clinic.opened', clinic.id);
  }
}
