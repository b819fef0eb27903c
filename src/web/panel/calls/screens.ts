import type { Screens } from '../ui/screens.ts';

export const CALLS_SCREENS: Screens = {
  'appointments/call/:id': () => import('./CallScreen.tsx'),
  'appointments/offers': () => import('../appointments/Offers.tsx'),
};
