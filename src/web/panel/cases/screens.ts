import type { Screens } from '../ui/screens.ts';

export const CASES_SCREENS: Screens = {
  'clients/letter-templates': () => import('../letters/LetterTemplates.tsx'),
};
