import type { Screens } from '../ui/screens.ts';

export const PRIVACY_SCREENS: Screens = {};
