import type { Screens } from '../ui/screens.ts';

export const EXERCISES_SCREENS: Screens = {
  '/exercises': () => import('./Exercises.tsx'),
  '/exercises/library': () => import('./Library.tsx'),
  '/exercises/library/:id': () => import('./LibraryExercise.tsx'),
  '/exercises/requests': () => import('./requests/Requests.tsx'),
  '/exercises/:id/session': () => import('./player/Player.tsx'),
  '/exercises/:id/:number': () => import('./ProgrammeExercise.tsx'),
};
