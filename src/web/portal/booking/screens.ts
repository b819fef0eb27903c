import type { Screens } from '../ui/screens.ts';

export const BOOKING_SCREENS: Screens = { '/book': () => import('./PublicBooking.tsx') };
