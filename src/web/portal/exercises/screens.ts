import type { Screens } from '../ui/screens.ts';

export const EXERCISES_SCREENS: Screens = {};
