import type { PortalTokens } from '../../../../shared/contract/portal.ts';
import { badInput } from '../../../../shared/errors.ts';
import { inTransaction } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { findToken, startDevice } from './tokens.ts';

export function followLink(visit: Visit, { token }: { token: string }): Promise<PortalTokens> {
  return inTransaction(visit, async (global) => {
    const link = await findToken(global, 'LINK', token);
    if (!link)
      throw badInput(
        'token',
        'This link has been used or has expired. Ask for a code instead.',
        'LINK_EXPIRED',
      );
    await link.ctx.db.deleteFrom('portalTokens').where('id', '=', link.id).execute();
    return startDevice(link.ctx, link.loginId);
  });
}
