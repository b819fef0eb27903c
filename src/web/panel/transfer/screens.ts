import type { Screens } from '../ui/screens.ts';

export const TRANSFER_SCREENS: Screens = {
  'clients/import': () => import('./ImportStart.tsx'),
  'clients/import/:importId': () => import('./ImportPage.tsx'),
};
