import type { ClinicContext } from '../../../platform/context.ts';
import { withdrawPortalAccess } from './withdraw.ts';

/**
 * For a merge. Anyone can book online under a client's name, so access that came with a booking
 * must not reach the record that it is merged with.
 */
export async function withdrawSelfMadeAccess(
  ctx: ClinicContext,
  clientIds: string[],
): Promise<void> {
  const selfMade = await ctx.db
    .selectFrom('portalAccess')
    .select(['clientId as id', 'loginId'])
    .where('clientId', 'in', clientIds)
    .where((eb) => eb.and({ selfMade: true, withdrawn: false }))
    .execute();
  for (const access of selfMade) await withdrawPortalAccess(ctx, access);
}
