import type { Screens } from '../ui/screens.ts';

export const BILLING_SCREENS: Screens = {};
