import type { Screens } from '../ui/screens.ts';

export const LIBRARY_SCREENS: Screens = {
  'video-library/public': () => import('./list/PublicVideos.tsx'),
  'video-library/public/:publicVideoId': () => import('./page/ExercisePage.tsx'),
  'video-library/private': () => import('./list/PrivateVideos.tsx'),
  'video-library/private/:privateVideoId': () => import('./page/ExercisePage.tsx'),
};
