import type { Screens } from '../ui/screens.ts';

export const NOTES_SCREENS: Screens = {};

export const PUBLIC_FORM_SCREENS: Screens = {};
