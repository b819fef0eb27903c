import type { Screens } from '../ui/screens.ts';

export const CLIENTS_SCREENS: Screens = {
  clients: () => import('./list/ClientList.tsx'),
  'clients/contacts': () => import('../contacts/ContactList.tsx'),
  'clients/duplicates': () => import('./duplicates/DuplicateList.tsx'),
  'clients/fields': () => import('./fields/OwnFieldList.tsx'),
  'clients/recalls': () => import('./recalls/RecallList.tsx'),
  'clients/:clientId': () => import('./page/ClientPage.tsx'),
};
