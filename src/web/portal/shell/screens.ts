import type { Screens } from '../ui/screens.ts';

/** Behind a mailed link, or open to anyone. */
export const PUBLIC_SCREENS: Screens = {};

export const OWN_SCREENS: Screens = {
  '/': () => import('../today/Today.tsx'),
  '/more': () => import('../account/More.tsx'),
};
