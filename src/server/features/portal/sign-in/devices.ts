import { inTransaction } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { signedOut } from './admit.ts';
import { accessTokenFor, deviceExpiry, findToken } from './tokens.ts';

interface Device {
  refreshToken: string;
}

/** Each use starts the device's time afresh, so that a client who keeps exercising stays in. */
export function refreshPortalToken(
  visit: Visit,
  { refreshToken }: Device,
): Promise<{ accessToken: string }> {
  return inTransaction(visit, async (global) => {
    const device = await findToken(global, 'DEVICE', refreshToken);
    if (!device) throw signedOut();
    const { ctx, id, loginId } = device;
    await ctx.db
      .updateTable('portalTokens')
      .set({ expiresAt: deviceExpiry(ctx).toString() })
      .where('id', '=', id)
      .execute();
    return { accessToken: await accessTokenFor(ctx, loginId, id) };
  });
}

export function leavePortal(visit: Visit, { refreshToken }: Device): Promise<void> {
  return inTransaction(visit, async (global) => {
    const device = await findToken(global, 'DEVICE', refreshToken);
    if (device) await global.db.deleteFrom('portalTokens').where('id', '=', device.id).execute();
  });
}
