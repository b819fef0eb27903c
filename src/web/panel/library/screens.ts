import type { Screens } from '../ui/screens.ts';

export const LIBRARY_SCREENS: Screens = {};
