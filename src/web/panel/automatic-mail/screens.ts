import type { Screens } from '../ui/screens.ts';

export const AUTOMATIC_MAIL_SCREENS: Screens = {};
