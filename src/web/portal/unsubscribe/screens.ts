import type { Screens } from '../ui/screens.ts';

export const UNSUBSCRIBE_SCREENS: Screens = {
  '/unsubscribe': () => import('./UnsubscribePage.tsx'),
};
