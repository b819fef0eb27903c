import type { Screens } from '../ui/screens.ts';

export const PROGRAMMES_SCREENS: Screens = {};
