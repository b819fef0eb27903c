import type { Screens } from '../ui/screens.ts';

export const ACCOUNT_SCREENS: Screens = {
  '/more': () => import('./More.tsx'),
};
