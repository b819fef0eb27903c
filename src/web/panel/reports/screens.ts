import type { Screens } from '../ui/screens.ts';

export const REPORTS_SCREENS: Screens = {};
