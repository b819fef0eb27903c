import type { Screens } from '../ui/screens.ts';

export const PROGRESS_SCREENS: Screens = {};
