import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/portal.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { listPortalAccess } from './list-access.ts';

export async function withdrawPortalAccess(
  ctx: ClinicContext,
  { id, loginId }: Input<typeof contract.withdrawPortalAccess>,
): Promise<contract.PortalAccess> {
  const { db } = ctx;
  await db
    .updateTable('portalAccess')
    .set({ withdrawn: true })
    .where((eb) => eb.and({ loginId, clientId: id }))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('access'));

  // With nobody left to see, its devices and links end, so that a later invitation revives none.
  const left = db
    .selectFrom('portalAccess')
    .select('id')
    .where((eb) => eb.and({ loginId, withdrawn: false }));
  if (!(await left.executeTakeFirst()))
    await db.deleteFrom('portalTokens').where('loginId', '=', loginId).execute();
  await ctx.audit('portal.withdrawn', id, { loginId });
  return listPortalAccess(ctx, { id });
}
