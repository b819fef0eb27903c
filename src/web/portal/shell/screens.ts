import { ACCOUNT_SCREENS } from '../account/screens.ts';
import { APPOINTMENTS_SCREENS } from '../appointments/screens.ts';
import { BOOKING_SCREENS } from '../booking/screens.ts';
import { EXERCISES_SCREENS } from '../exercises/screens.ts';
import { FORM_SCREENS } from '../form/screens.ts';
import { PROGRESS_SCREENS } from '../progress/screens.ts';
import { MESSAGES_SCREENS } from '../messages/screens.ts';
import { UNSUBSCRIBE_SCREENS } from '../unsubscribe/screens.ts';
import { REMINDER_SCREENS } from '../reminder/screens.ts';
import { OFFER_SCREENS } from '../offer/screens.ts';
import { CALL_SCREENS } from '../call/screens.ts';
import type { Screens } from '../ui/screens.ts';

/** Behind a mailed link, or open to anyone. */
export const PUBLIC_SCREENS: Screens = {
  ...BOOKING_SCREENS,
  ...FORM_SCREENS,
  ...UNSUBSCRIBE_SCREENS,
  ...REMINDER_SCREENS,
  ...OFFER_SCREENS,
  ...CALL_SCREENS,
};

export const OWN_SCREENS: Screens = {
  '/': () => import('../today/Today.tsx'),
  ...EXERCISES_SCREENS,
  ...PROGRESS_SCREENS,
  ...APPOINTMENTS_SCREENS,
  ...ACCOUNT_SCREENS,
  ...MESSAGES_SCREENS,
};
