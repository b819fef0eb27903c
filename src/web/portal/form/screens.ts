import type { Screens } from '../ui/screens.ts';

export const FORM_SCREENS: Screens = { '/form': () => import('./FormPage.tsx') };
