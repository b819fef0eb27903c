import type { Screens } from '../ui/screens.ts';

export const ACCOUNT_SCREENS: Screens = {
  '/forms/:id': () => import('../form/OwnForm.tsx'),
  '/more': () => import('./More.tsx'),
  '/more/invoices': () => import('./Invoices.tsx'),
  '/more/receipts': () => import('./Receipts.tsx'),
  '/more/vouchers': () => import('./Vouchers.tsx'),
  '/more/details': () => import('./Details.tsx'),
  '/more/consents': () => import('./Consents.tsx'),
};
