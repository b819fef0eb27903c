import type { Screens } from '../ui/screens.ts';

export const OFFER_SCREENS: Screens = { '/offer': () => import('./OfferPage.tsx') };
