import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/portal-programmes.ts';
import { OPEN_STATUSES } from '../../../../shared/contract/programme-requests.ts';
import { conflict } from '../../../../shared/errors.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import type { PortalContext } from '../../portal/index.ts';
import { createRequest } from '../../programmes/index.ts';
import { findOwnRequest, listOwnRequests } from './own-requests.ts';

/** The limit counts this login's requests alone, or it would tell of another guardian's. */
export async function askForProgramme(
  ctx: PortalContext,
  details: Input<typeof contract.askForProgramme>,
): Promise<contract.OwnRequest> {
  const loginId = ctx.login.id;
  await takeLocks(ctx.db, [`requests:${loginId}`]);
  const { items, limits } = await listOwnRequests(ctx, details);
  if (items.filter(({ status }) => OPEN_STATUSES.includes(status)).length >= limits.openRequests) {
    throw conflict(
      'TOO_MANY_REQUESTS',
      `You have ${limits.openRequests} requests open already. The clinic will answer those first.`,
    );
  }
  const { id } = await ctx.asClinic((clinic) => createRequest(clinic, { ...details, loginId }));
  return findOwnRequest(ctx, id);
}
