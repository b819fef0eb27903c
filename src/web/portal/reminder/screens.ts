import type { Screens } from '../ui/screens.ts';

export const REMINDER_SCREENS: Screens = { '/reminder/:step?': () => import('./Reminder.tsx') };
