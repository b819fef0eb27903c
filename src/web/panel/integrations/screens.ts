import type { Screens } from '../ui/screens.ts';

export const INTEGRATIONS_SCREENS: Screens = {};
