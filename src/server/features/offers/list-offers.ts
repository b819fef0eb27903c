import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/offers.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { signId } from '../../platform/signed-ids.ts';
import { ownClients, type PortalContext } from '../portal/index.ts';
import { OFFER_LINK } from './offer-mail.ts';
import { selectOffers, statusNow } from './select-offers.ts';

export function listOffers(
  ctx: ClinicContext,
  { status, ...paging }: Input<typeof contract.listOffers>,
): Promise<Page<contract.Offer>> {
  const offers = selectOffers(ctx)
    .$if(status !== undefined, (all) => all.where(statusNow(ctx), '=', status!))
    .orderBy('madeAt', 'desc')
    .orderBy('start')
    .orderBy('offers.id');
  return fetchPage(offers, paging);
}

export async function listOwnOffers(
  portal: PortalContext,
  { clientId }: Input<typeof contract.listOwnOffers>,
): Promise<Output<typeof contract.listOwnOffers>> {
  const own = await portal.db
    .selectFrom('offers')
    .innerJoin('waitListEntries', 'waitListEntries.id', 'offers.entryId')
    .select('offers.id')
    .where('clientId', 'in', ownClients(portal, clientId))
    .where('offers.status', '=', 'OPEN')
    .execute();
  const ids = own.map(({ id }) => id);
  if (ids.length === 0) return { items: [] };

  return portal.asClinic(async (ctx) => {
    const offers = await selectOffers(ctx)
      .where('offers.id', 'in', ids)
      .where(statusNow(ctx), '=', 'OPEN')
      .orderBy('start')
      .execute();
    return { items: offers.map((each) => ({ ...each, token: signId(ctx, OFFER_LINK, each.id) })) };
  });
}
