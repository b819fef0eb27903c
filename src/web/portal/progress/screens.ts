import type { Screens } from '../ui/screens.ts';

export const PROGRESS_SCREENS: Screens = {
  '/progress': () => import('./Progress.tsx'),
  '/progress/questions/:id': () => import('./Questionnaire.tsx'),
};
