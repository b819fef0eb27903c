import type { Screens } from '../ui/screens.ts';

export const CALL_SCREENS: Screens = {};
