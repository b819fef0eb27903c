export { bookOnline, lockOnlineBooking } from './book-online.ts';
export { offeredService, publicServices } from './offer.ts';
export { onlineBooking } from './routes.ts';
export { findOpenSlot, listOpenDays } from './times/open-slots.ts';
export type { Search } from './times/open-weeks.ts';
