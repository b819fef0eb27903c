import type { Screens } from '../ui/screens.ts';

export const CALLS_SCREENS: Screens = {};
