import { sql } from 'kysely';
import { notSignedIn, type ApiError } from '../../../../shared/errors.ts';
import { readAccessToken } from '../../../platform/access-tokens.ts';
import { enterClinic, type GlobalContext } from '../../../platform/context.ts';
import type { Admission } from '../../../platform/http/route.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { PortalLogin } from '../portal-context.ts';

/** Another key than the panel's, so that neither's token is worth anything to the other. */
export const PORTAL_TOKEN = 'portal access token';

export interface PortalClaims {
  clinicId: string;
  deviceId: string;
}

export function signedOut(): ApiError {
  return notSignedIn('Please sign in again.');
}

/** The check runs on every request, so that withdrawing access holds from the next one. */
export function admitToPortal(
  platform: Platform,
  accessToken: string,
): (global: GlobalContext) => Promise<Admission<{ login: PortalLogin }>> {
  const { clinicId, deviceId } = readAccessToken<PortalClaims>(platform, PORTAL_TOKEN, accessToken);
  return async (global) => {
    const ctx = await enterClinic(global, clinicId, null);
    const login = await ctx.db
      .selectFrom('portalTokens as device')
      .innerJoin('portalLogins as login', 'login.id', 'device.loginId')
      .innerJoin('portalAccess as access', 'access.loginId', 'login.id')
      .select(['login.id', 'login.email'])
      .select(sql<string[]>`array_agg(distinct access.client_id)`.as('clientIds'))
      .where('device.id', '=', deviceId)
      .where('access.withdrawn', '=', false)
      .groupBy(['login.id', 'login.email'])
      .executeTakeFirstOrThrow(signedOut);
    return { ctx, callerId: login.id, who: { login } };
  };
}
