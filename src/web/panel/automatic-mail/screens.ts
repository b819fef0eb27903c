import type { Screens } from '../ui/screens.ts';

export const AUTOMATIC_MAIL_SCREENS: Screens = {
  'email/automatic/:kind?': () => import('./AutomaticMailPage.tsx'),
  'account/clinic-details/automatic-mail/:kind?': () => import('./AutomaticMailPage.tsx'),
};
