import { sql } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';

/** Approves the memberships that came with the clinic's sign-up. Says whether any was waiting. */
export async function approveFounders(ctx: ClinicContext): Promise<boolean> {
  const approved = await ctx.db
    .updateTable('memberships')
    .set({ approvalStatus: 'APPROVED', version: sql`version + 1` })
    .where((eb) => eb.and({ founding: true, approvalStatus: 'PENDING' }))
    .returning('id')
    .execute();
  if (approved.length > 0) await ctx.announce(['team']);
  return approved.length > 0;
}
