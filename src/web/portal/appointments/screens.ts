import type { Screens } from '../ui/screens.ts';

export const APPOINTMENTS_SCREENS: Screens = {};
