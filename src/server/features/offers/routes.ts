import * as contract from '../../../shared/contract/offers.ts';
import type { Feature } from '../../platform/feature.ts';
import { publicRoute, route } from '../../platform/http/route.ts';
import { withSignedId } from '../../platform/signed-ids.ts';
import { portalRoute } from '../portal/index.ts';
import { acceptOffer, declineOffer, readOffer } from './answer-offer.ts';
import { checkOffersNear } from './close-gone-offers.ts';
import { listOffers, listOwnOffers } from './list-offers.ts';
import { OFFER_LINK } from './offer-mail.ts';
import { sendOffers } from './send-offers.ts';
import { readOfferSettings, setOfferSettings } from './settings.ts';

export const offers: Feature = {
  routes: [
    route(contract.listOffers, listOffers),
    route(contract.readOfferSettings, readOfferSettings),
    route(contract.setOfferSettings, setOfferSettings),
    portalRoute(contract.listOwnOffers, listOwnOffers),
    publicRoute(contract.readOffer, (visit, { token }) =>
      withSignedId(visit, OFFER_LINK, token, readOffer),
    ),
    publicRoute(contract.acceptOffer, (visit, { token }) =>
      withSignedId(visit, OFFER_LINK, token, acceptOffer),
    ),
    publicRoute(contract.declineOffer, (visit, { token, leaveWaitList }) =>
      withSignedId(visit, OFFER_LINK, token, (ctx, id) => declineOffer(ctx, id, leaveWaitList)),
    ),
  ],
  jobs: [sendOffers],
  hooks: { appointmentsChanged: [checkOffersNear] },
};
