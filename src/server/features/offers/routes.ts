import * as contract from '../../../shared/contract/offers.ts';
import { inTransaction, type ClinicContext } from '../../platform/context.ts';
import type { Feature } from '../../platform/feature.ts';
import { publicRoute, route, type Visit } from '../../platform/http/route.ts';
import { followSignedId } from '../../platform/signed-ids.ts';
import { portalRoute } from '../portal/index.ts';
import { acceptOffer, declineOffer, readOffer } from './answer-offer.ts';
import { checkOffersNear } from './close-gone-offers.ts';
import { listOffers, listOwnOffers } from './list-offers.ts';
import { OFFER_LINK } from './offer-mail.ts';
import { sendOffers } from './send-offers.ts';
import { readOfferSettings, setOfferSettings } from './settings.ts';

function byLink(
  visit: Visit,
  token: string,
  verb: (ctx: ClinicContext, offerId: string) => Promise<contract.OwnOffer>,
): Promise<contract.OwnOffer> {
  return inTransaction(visit, async (global) => {
    const { ctx, id } = await followSignedId(global, OFFER_LINK, token);
    return verb(ctx, id);
  });
}

export const offers: Feature = {
  routes: [
    route(contract.listOffers, listOffers),
    route(contract.readOfferSettings, readOfferSettings),
    route(contract.setOfferSettings, setOfferSettings),
    portalRoute(contract.listOwnOffers, listOwnOffers),
    publicRoute(contract.readOffer, (visit, { token }) => byLink(visit, token, readOffer)),
    publicRoute(contract.acceptOffer, (visit, { token }) => byLink(visit, token, acceptOffer)),
    publicRoute(contract.declineOffer, (visit, { token, leaveWaitList }) =>
      byLink(visit, token, (ctx, id) => declineOffer(ctx, id, leaveWaitList)),
    ),
  ],
  jobs: [sendOffers],
  hooks: { appointmentsChanged: [checkOffersNear] },
};
