import type { Screens } from '../ui/screens.ts';

export const CLIENTS_SCREENS: Screens = {
  clients: () => import('./ClientList.tsx'),
  'clients/:clientId': () => import('./ClientPage.tsx'),
};
