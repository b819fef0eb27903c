import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/portal-account.ts';
import { currentConsents, recordConsent } from '../people/index.ts';
import { ownClients, type PortalContext } from '../portal/index.ts';

export async function listOwnConsents(
  ctx: PortalContext,
  { clientId }: { clientId: string },
): Promise<contract.OwnConsents> {
  return { items: await currentConsents(ctx, ownClients(ctx, clientId)) };
}

export async function decideOwnConsent(
  ctx: PortalContext,
  decision: Input<typeof contract.decideOwnConsent>,
): Promise<contract.OwnConsents> {
  ownClients(ctx, decision.clientId);
  await ctx.asClinic((clinic) =>
    recordConsent(clinic, { ...decision, method: 'PORTAL', loginId: ctx.login.id }),
  );
  return listOwnConsents(ctx, decision);
}
