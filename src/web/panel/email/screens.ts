import type { Screens } from '../ui/screens.ts';

export const EMAIL_SCREENS: Screens = {};
