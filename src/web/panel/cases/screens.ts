import type { Screens } from '../ui/screens.ts';

export const CASES_SCREENS: Screens = {};
