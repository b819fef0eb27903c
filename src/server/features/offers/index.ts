export { acceptOffer, declineOffer } from './answer-offer.ts';
export { listOffers } from './list-offers.ts';
export { offerFreedTime } from './offer-freed-time.ts';
export { offers } from './routes.ts';
