import { ACCOUNT_SCREENS } from '../account/screens.ts';
import { APPOINTMENTS_SCREENS } from '../appointments/screens.ts';
import { BOOKING_SCREENS } from '../booking/screens.ts';
import { EXERCISES_SCREENS } from '../exercises/screens.ts';
import { FORM_SCREENS } from '../form/screens.ts';
import { PROGRESS_SCREENS } from '../progress/screens.ts';
import type { Screens } from '../ui/screens.ts';

/** Behind a mailed link, or open to anyone. */
export const PUBLIC_SCREENS: Screens = { ...BOOKING_SCREENS, ...FORM_SCREENS };

export const OWN_SCREENS: Screens = {
  '/': () => import('../today/Today.tsx'),
  ...EXERCISES_SCREENS,
  ...PROGRESS_SCREENS,
  ...APPOINTMENTS_SCREENS,
  ...ACCOUNT_SCREENS,
};
