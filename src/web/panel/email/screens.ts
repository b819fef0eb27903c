import type { Screens } from '../ui/screens.ts';

export const EMAIL_SCREENS: Screens = {
  email: () => import('./EmailPage.tsx'),
  'email/new': () => import('./compose/ComposePage.tsx'),
  'email/templates': () => import('./templates/MailTemplates.tsx'),
};
