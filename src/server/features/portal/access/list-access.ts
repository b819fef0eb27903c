import type { PortalAccess } from '../../../../shared/contract/portal.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { requireClient } from '../../clients/index.ts';

export async function listPortalAccess(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<PortalAccess> {
  await requireClient(ctx, id);
  const items = await ctx.db
    .selectFrom('portalAccess')
    .innerJoin('portalLogins', 'portalLogins.id', 'loginId')
    .select(['loginId', 'email', 'invitedAt', 'lastSeenAt'])
    .distinctOn('email')
    .where((eb) => eb.and({ clientId: id, withdrawn: false }))
    .orderBy('email')
    .execute();
  return { items };
}
